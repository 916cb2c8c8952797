import { chmodSync, chownSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { basename, join } from "node:path";
import { HostError } from "../model/errors.ts";
import { packageFile } from "../package-files.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { isRoot } from "../sandbox/scratch.ts";
import { runCompiler, writeReadable } from "./compiler.ts";

/** Each can be turned off, to show that it changes no grade. */
export interface Speedups {
  precompiledHeaders: boolean;
  gold: boolean;
  /** Fork a program for each maze, in place of starting it afresh. */
  forking: boolean;
  /** Let a probe take many mazes in one process. */
  looping: boolean;
}

export const ALL_SPEEDUPS: Speedups = { precompiledHeaders: true, gold: true, forking: true, looping: true };

const RUNNER = "grader/sandbox/runner";
const TOOL_SECONDS = 120;
/** A precompiled header takes as long to make as about three files that it speeds up, and 20 MB or more. */
const USES_BEFORE_PRECOMPILING = 3;
const MAX_PRECOMPILED = 24;

/** What is built once and shared by the whole class: the runner, the probes and precompiled headers. */
export class Toolchain {
  private readonly built = new Map<string, Promise<string>>();
  private readonly uses = new Map<string, number>();
  private readonly precompiled = new Map<
    string,
    { flags: string; headers: string[]; path: Promise<string | undefined> }
  >();

  constructor(
    readonly sandbox: Sandbox,
    readonly speedups: Speedups = ALL_SPEEDUPS,
  ) {}

  /** The runner as a shared library. */
  runner(): Promise<string> {
    return this.library("runner.so", RUNNER, []);
  }

  /** Linker arguments for a probe: the .cpp files of a folder of the package, in place of main. */
  async probe(folder: string): Promise<string[]> {
    const runner = await this.runner();
    const probe = await this.library(`${folder.replaceAll("/", "-")}.so`, folder, [runner]);
    // The runner only stands in front of the C library if the program itself names it.
    // A driver that includes a .cpp file defines everything in it twice.
    return ["-Wl,--no-as-needed,--wrap=main,-z,muldefs", probe, runner];
  }

  /** Runs a check of the host once for the class. */
  once(name: string, work: () => Promise<string>): Promise<string> {
    const result = this.built.get(name) ?? work();
    this.built.set(name, result);
    return result;
  }

  /** Flags that load the largest precompiled set of these headers, if there is one. */
  async precompiledFlags(headers: string[], flags: string[]): Promise<string[]> {
    if (!this.speedups.precompiledHeaders || headers.length === 0) return [];
    const key = `${flags.join(" ")}\n${headers.join(" ")}`;
    const uses = (this.uses.get(key) ?? 0) + 1;
    this.uses.set(key, uses);
    if (uses === USES_BEFORE_PRECOMPILING && this.precompiled.size < MAX_PRECOMPILED) {
      const path = this.precompile(`headers-${this.precompiled.size}.h`, headers, flags);
      this.precompiled.set(key, { flags: flags.join(" "), headers, path });
    }
    const [best] = [...this.precompiled.values()]
      .filter(
        (each) => each.flags === flags.join(" ") && each.headers.every((name) => headers.includes(name)),
      )
      .sort((a, b) => b.headers.length - a.headers.length);
    const path = await best?.path;
    return path ? ["-include", path] : [];
  }

  private library(name: string, folder: string, needs: string[]): Promise<string> {
    return this.once(name, async () => {
      const own = readdirSync(packageFile(folder)).map((file) => packageFile(folder, file));
      const paths = [packageFile(RUNNER, "job.h"), packageFile(RUNNER, "looping.h"), ...own];
      const files = new Map(paths.map((path) => [basename(path), readFileSync(path, "latin1")]));
      // One translation unit, so that the system's headers are read once.
      const units = [...files.keys()].filter((file) => file.endsWith(".cpp"));
      files.set("all.cpp", units.map((unit) => `#include "${unit}"\n`).join(""));
      const flags = ["-std=c++14", "-O1", "-w", "-U_FORTIFY_SOURCE", "-fPIC", "-shared"];
      const log = await this.make(name, files, [...flags, "all.cpp", ...needs, "-ldl"]);
      if (log !== undefined)
        throw new HostError(`The compiler cannot build the grader's ${name}: ${log.trim().split("\n")[0]}`);
      return join(this.sandbox.tools, name);
    });
  }

  private async precompile(name: string, headers: string[], flags: string[]): Promise<string | undefined> {
    const text = headers.map((header) => `#include <${header}>\n`).join("");
    const log = await this.make(`${name}.gch`, new Map([[name, text]]), [...flags, "-x", "c++-header", name]);
    if (log !== undefined) return undefined;
    writeReadable(this.sandbox.tools, name, text);
    return join(this.sandbox.tools, name);
  }

  /** Builds a file into the tools folder, or returns the compiler's complaint. */
  private make(output: string, files: Map<string, string>, args: string[]): Promise<string | undefined> {
    return this.sandbox.withBox(async (box) => {
      const folder = box.makeFolder("tool");
      for (const [name, text] of files) writeReadable(folder, name, text);
      const { succeeded, log } = await runCompiler(box, folder, [...args, "-o", output], TOOL_SECONDS);
      if (!succeeded) return log;
      const made = join(folder, output);
      if (isRoot()) chownSync(made, 0, 0);
      chmodSync(made, 0o755);
      renameSync(made, join(this.sandbox.tools, output));
      return undefined;
    });
  }
}
