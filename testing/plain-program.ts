import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "./files.ts";
import { folderWith } from "./folders.ts";

/** Builds one of our own solutions with g++ alone. The function runs it on the text of a maze. */
export function plainProgram(files: Files): (maze: string, ...args: string[]) => string {
  const cwd = folderWith(files);
  const units = Object.keys(files).filter((name) => name.endsWith(".cpp"));
  execFileSync("g++", ["-std=c++14", "-static", ...units, "-o", "program"], { cwd });
  return (maze, ...args) => {
    writeFileSync(join(cwd, "maze.txt"), maze);
    return execFileSync(join(cwd, "program"), args, { cwd, encoding: "utf8" });
  };
}
