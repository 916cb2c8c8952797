import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { HostError } from "../model/errors.ts";
import { hashOf } from "../model/hash.ts";
import { packageFile } from "../package-files.ts";
import { MB } from "../sandbox/protocol.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { userCacheFolder } from "../user-cache/folder.ts";
import { Shelf } from "../user-cache/shelf.ts";
import { Precompiled } from "./precompiled.ts";
import { SharedObjects } from "./shared-objects.ts";
import { compilerStamp } from "./stamps.ts";
import { Tools } from "./tools.ts";

/** Each can be turned off, to show that it changes no grade. */
export interface Speedups {
  precompiledHeaders: boolean;
  /** Compile identical files once. */
  sharedObjects: boolean;
  gold: boolean;
  /** Read and judge a run only the first time that its digest is seen. */
  digests: boolean;
  /** Build Creature's probes from the course's objects, or from one joined unit. */
  fewerCompiles: boolean;
  /** Let FindExit's probe compare the whole object at once before it looks at each row. */
  wholeObject: boolean;
  /** Fork a program for each input, in place of starting it afresh. */
  forking: boolean;
  /** Let a probe take many inputs in one process. */
  looping: boolean;
  /** Start one bubblewrap for a submission, in place of one for each command. */
  oneSandbox: boolean;
}

export const ALL_SPEEDUPS: Speedups = {
  precompiledHeaders: true,
  sharedObjects: true,
  gold: true,
  digests: true,
  fewerCompiles: true,
  wholeObject: true,
  forking: true,
  looping: true,
  oneSandbox: true,
};

const RUNNER = "grader/sandbox/runner";
/** gcc, unlike g++, does not link the C++ library by itself. */
const LIBRARIES = ["-ldl", "-lstdc++"];
/** The runner does without it, so that it is not loaded into a C program. */
const RUNNER_FLAGS = ["-fno-exceptions", "-fno-threadsafe-statics", "-Wl,--as-needed,-z,now", "-ldl"];
const TOOLS_MB = 512;
const OBJECTS_MB = 64;

/** What is built once and shared: the runner, the probes, precompiled headers and the objects of identical files. */
export class Toolchain {
  readonly precompiled?: Precompiled;
  readonly objects?: SharedObjects;
  private readonly shelf?: Shelf;
  private readonly tools: Tools;
  private readonly libraries = new Map<string, Promise<string>>();

  constructor(
    readonly sandbox: Sandbox,
    readonly speedups: Speedups = ALL_SPEEDUPS,
  ) {
    const cache = userCacheFolder();
    const stamp = compilerStamp(sandbox.host);
    if (cache) this.shelf = new Shelf(join(cache, "tools"), TOOLS_MB * MB);
    this.tools = new Tools(sandbox, stamp, this.shelf);
    if (speedups.precompiledHeaders) this.precompiled = new Precompiled(this.tools, sandbox.tools);
    // Without the user's cache, objects are still shared within this run.
    const shelf = new Shelf(join(cache ?? sandbox.path, "objects"), OBJECTS_MB * MB);
    if (speedups.sharedObjects) this.objects = new SharedObjects(shelf, stamp, sandbox.tools);
  }

  /** Data that depends on the key alone, from an earlier run if one has made it. */
  kept<Data>(key: string, make: () => Data): Data {
    const name = hashOf([key, process.versions.v8]);
    const known = this.shelf?.read(name);
    const bytes = known ?? serialize(make());
    if (!known) this.shelf?.write(name, bytes);
    return deserialize(bytes);
  }

  /** The runner as a shared library. */
  runner(): Promise<string> {
    return this.library(RUNNER);
  }

  /** Linker arguments for a probe: the .cpp files of a folder of the package, in place of main. */
  async probe(folder: string): Promise<string[]> {
    // Libraries start in the reverse of this order, and the runner must start first.
    const libraries = [await this.library(folder), await this.runner()];
    // The runner only stands in front of the C library if the program itself names it.
    // A driver that includes a .cpp file defines everything in it twice.
    return ["-Wl,--no-as-needed,--wrap=main,-z,muldefs", ...libraries];
  }

  private library(folder: string): Promise<string> {
    const path = this.libraries.get(folder) ?? this.makeLibrary(folder);
    this.libraries.set(folder, path);
    return path;
  }

  private async makeLibrary(folder: string): Promise<string> {
    const own = readdirSync(packageFile(folder)).filter((file) => /\.(cpp|h)$/.test(file));
    const paths = [`${RUNNER}/job.h`, `${RUNNER}/looping.h`, ...own.map((file) => `${folder}/${file}`)];
    const files = Object.fromEntries(
      paths.map((path) => [basename(path), readFileSync(packageFile(path), "utf8")]),
    );
    // One translation unit, so that the system's headers are read once.
    const units = own.filter((file) => file.endsWith(".cpp"));
    files["all.cpp"] = units.map((unit) => `#include "${unit}"\n`).join("");
    const args = [
      "-std=c++14",
      "-O1",
      "-w",
      "-U_FORTIFY_SOURCE",
      "-fPIC",
      "-shared",
      "all.cpp",
      ...(folder === RUNNER ? RUNNER_FLAGS : LIBRARIES),
    ];
    const name = `${folder.split("/").slice(-2).join("-")}.so`;
    const { succeeded, log } = await this.tools.install(name, { files, args });
    if (succeeded) return join(this.sandbox.tools, name);
    throw new HostError(`The compiler cannot build the grader's ${name}: ${log.trim().split("\n")[0]}`);
  }
}
