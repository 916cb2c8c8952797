import { readdirSync, readFileSync } from "node:fs";
import { packageFile } from "#grader/package-files";
import type { MazeFile } from "../../model/results.ts";

/** The named mazes that ship with an assignment. */
export function fixtureMazes(assignment: string): MazeFile[] {
  const folder = ["fixtures", assignment, "mazes"];
  return readdirSync(packageFile(...folder))
    .sort()
    .map((name) => ({ name, text: readFileSync(packageFile(...folder, name), "utf8") }));
}
