import { execFileSync } from "node:child_process";
import type { Files } from "./files.ts";
import { folderWith } from "./folders.ts";

/** Builds one of our own solutions with g++ alone, and gives what it prints on each maze. */
export function plainOutputs(files: Files, runs: { maze: string; args?: number[] }[]): string[] {
  const cwd = folderWith(files);
  const units = Object.keys(files).filter((name) => name.endsWith(".cpp"));
  execFileSync("g++", ["-std=c++14", "-static", ...units, "-o", "program"], { cwd });
  // A shell starts a program ten times as fast as Node does.
  const input = runs
    .map(
      ({ maze, args = [] }) => `printf %s '${maze}' > maze.txt; ./program ${args.join(" ")}; printf '\\0'\n`,
    )
    .join("");
  return execFileSync("sh", ["-e"], { cwd, input, encoding: "utf8", maxBuffer: Infinity }).split("\0");
}
