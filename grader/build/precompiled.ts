import { join } from "node:path";
import { writeReadable } from "./compiler.ts";
import type { Tools } from "./tools.ts";

/** The headers that take longest to read, longest first. Most of what one holds, the next holds too. */
const HEAVY = ["bits/stdc++.h", "fstream", "sstream", "iostream", "istream", "ostream", "string"];
/** These add next to nothing to any of those. */
const LIGHT = [
  ...HEAVY,
  "iosfwd",
  "utility",
  "cstdio",
  "cstdlib",
  "cstring",
  "cctype",
  "cassert",
  "stdexcept",
];
/** Precompiling a set takes as long as reading this many other headers, such as <vector>. */
const READS_TO_REPAY = 30;
/** Each takes 20 MB or more. */
const MAX_WHOLE_SETS = 12;

/** Precompiled standard headers: at once for a file's heaviest one, and for all of them once the set proves common. */
export class Precompiled {
  private readonly reads = new Map<string, number>();
  private readonly wholeSets = new Set<string>();
  private readonly paths = new Map<string, Promise<string | undefined>>();

  constructor(
    private readonly tools: Tools,
    private readonly folder: string,
  ) {}

  /** Flags that load some or all of these headers, and never another. */
  async flagsFor(headers: string[], flags: string[]): Promise<string[]> {
    const key = JSON.stringify([headers, flags]);
    const reads = (this.reads.get(key) ?? 0) + headers.filter((name) => !LIGHT.includes(name)).length;
    this.reads.set(key, reads);
    if (reads >= READS_TO_REPAY && this.wholeSets.size < MAX_WHOLE_SETS) this.wholeSets.add(key);
    const chosen = this.wholeSets.has(key)
      ? headers
      : HEAVY.filter((name) => headers.includes(name)).slice(0, 1);
    const path = chosen.length > 0 ? await this.pathOf(chosen, flags) : undefined;
    return path ? ["-include", path] : [];
  }

  private pathOf(headers: string[], flags: string[]): Promise<string | undefined> {
    const key = JSON.stringify([headers, flags]);
    const path = this.paths.get(key) ?? this.make(`headers-${this.paths.size}.h`, headers, flags);
    this.paths.set(key, path);
    return path;
  }

  private async make(name: string, headers: string[], flags: string[]): Promise<string | undefined> {
    const text = headers.map((header) => `#include <${header}>\n`).join("");
    const recipe = { files: { "headers.h": text }, args: [...flags, "-x", "c++-header", "headers.h"] };
    const { succeeded } = await this.tools.install(`${name}.gch`, recipe);
    if (!succeeded) return undefined;
    writeReadable(this.folder, name, text);
    return join(this.folder, name);
  }
}
