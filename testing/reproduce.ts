import { execa } from "execa";
import type { Evidence } from "#grader/model/evidence";
import type { Files } from "./files.ts";
import { folderWith } from "./folders.ts";

/** What a student sees who saves the maze of some evidence beside their files, and runs its commands. */
export async function outputOf({ maze, reproduce }: Evidence, files: Files): Promise<string[]> {
  const cwd = folderWith({ ...files, "maze.txt": maze });
  return (await execa("sh", ["-c", reproduce], { cwd, all: true, reject: false })).all.split("\n");
}
