import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { HostError } from "../model/errors.ts";
import { hashOf } from "../model/hash.ts";
import { packageFile } from "../package-files.ts";
import { userCacheFolder } from "../user-cache/folder.ts";
import { Shelf } from "../user-cache/shelf.ts";
import type { Host } from "./host.ts";
import { MB } from "./protocol.ts";

const FILES = [
  "runner/landlock.h",
  ...["launcher.h", "launch.cpp", "landlock.cpp", "namespaces.cpp", "serve.cpp"].map(
    (name) => `launcher/${name}`,
  ),
];
const FLAGS = ["-std=c++14", "-w", "-fno-exceptions", "-Wl,--as-needed", "-pipe", "-x", "c++", "-"];

/** Puts the launcher in a folder. No box can start without it, so this one compile, of our own code, is outside any. */
export async function installLauncher(host: Host, folder: string): Promise<string> {
  const path = join(folder, "launcher");
  const texts = FILES.map((name) => readFileSync(packageFile("grader/sandbox", name), "utf8"));
  const input = texts.join("").replace(/^#(include "|pragma once).*/gm, "");
  const key = hashOf([process.arch, host.compilerVersion, FLAGS, input]);
  const cache = userCacheFolder();
  const shelf = cache ? new Shelf(join(cache, "launchers"), MB) : undefined;
  const known = shelf?.read(key);
  if (known) writeFileSync(path, known);
  else {
    const env = { PATH: host.path, LC_ALL: "C", TMPDIR: folder };
    const made = await execa(host.compiler, [...FLAGS, "-o", path], {
      input,
      env,
      extendEnv: false,
      reject: false,
    });
    if (made.failed) throw failure(host, made.stderr ?? "");
    shelf?.write(key, readFileSync(path));
  }
  chmodSync(path, 0o755);
  return path;
}

function failure({ compiler }: Host, log: string): Error {
  if (/No space left on device|Disk quota exceeded/.test(log))
    return Object.assign(new Error("The temporary folder is full."), { code: "ENOSPC" });
  const why = /.*error.*/.exec(log)?.[0] ?? log.split("\n")[0];
  return new HostError(`${compiler} cannot build the grader's launcher; install it again: ${why}`);
}
