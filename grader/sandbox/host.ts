import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import which from "which";
import { HostError, NoSandboxError } from "../model/errors.ts";
import type { SandboxKind } from "../model/results.ts";

/** The programs that grading needs, as this machine has them. */
export interface Host {
  /** PATH inside the sandbox. */
  path: string;
  compiler: string;
  compilerVersion: string;
  compilerMajor: number;
  /** The compiler's own folder, if it lies outside /usr. */
  compilerHome: string[];
  /** Undefined with `--sandbox limits`. */
  bubblewrap?: { path: string; hasSize: boolean };
  hasGold: boolean;
  /** Containers often forbid turning address randomisation off. */
  canFixAddresses: boolean;
}

/** The versions that have been tried. docs/rubric.md states them. */
export const OLDEST_GXX = 8;
export const NEWEST_GXX = 16;

export const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

export function inspectHost(compilerName: string, sandbox: SandboxKind): Host {
  if (process.platform !== "linux") throw new NoSandboxError("Grading needs Linux.");
  const compiler = needCompiler(compilerName);
  const version = versionOf(compiler);
  const home = dirname(dirname(realpathSync(compiler)));
  const bubblewrap = sandbox === "bubblewrap" ? need("bwrap", "bubblewrap") : undefined;
  return {
    path: home.startsWith("/usr") ? SYSTEM_PATH : `${home}/bin:${SYSTEM_PATH}`,
    // The name decides whether the driver links C++, so only a link from outside its home is followed.
    compiler: compiler.startsWith(`${home}/`) ? compiler : realpathSync(compiler),
    compilerVersion: version.title,
    compilerMajor: version.major,
    compilerHome: home.startsWith("/usr") || home === "/" ? [] : [home],
    bubblewrap: bubblewrap
      ? { path: bubblewrap, hasSize: outputOf(bubblewrap, "--help")?.includes("--size") ?? false }
      : undefined,
    hasGold: find("ld.gold", SYSTEM_PATH) !== undefined,
    canFixAddresses: outputOf(find("setarch", SYSTEM_PATH) ?? "setarch", "-R", "/bin/true") !== undefined,
  };
}

/** Refuses a compiler that the grader cannot work with. One that says nothing is left to the trial build. */
export function versionOf(compiler: string): { title: string; major: number } {
  const title = outputOf(compiler, "--version")?.split("\n")[0] ?? compiler;
  const advice = `Install g++ ${OLDEST_GXX} or newer, and name it as build.compiler in the rubric file.`;
  if (/\bclang version\b/.test(title))
    throw new HostError(
      `${compiler} is clang++, which is not supported: the grader reads g++'s messages. ${advice}`,
    );
  const major = Number.parseInt(outputOf(compiler, "-dumpversion") ?? "", 10);
  if (major < OLDEST_GXX) throw new HostError(`${compiler} is g++ ${major}, which is too old. ${advice}`);
  return { title, major };
}

/** A container would not help with a compiler that only the rubric names. */
export function needCompiler(name: string): string {
  if (name === "g++" || find(name, process.env.PATH ?? "")) return need(name, "g++");
  throw new HostError(`${name} is not installed. Install it, or change build.compiler in the rubric file.`);
}

export function need(program: string, debianPackage: string, path = process.env.PATH ?? ""): string {
  const found = find(program, path);
  if (found) return resolve(found);
  throw new NoSandboxError(
    `${program} is not installed; on Debian or Ubuntu: sudo apt-get install ${debianPackage}`,
  );
}

function find(program: string, path: string): string | undefined {
  return which.sync(program, { path, nothrow: true }) ?? undefined;
}

export function outputOf(program: string, ...args: string[]): string | undefined {
  const { status, stdout } = spawnSync(program, args, {
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C" },
  });
  return status === 0 ? stdout : undefined;
}
