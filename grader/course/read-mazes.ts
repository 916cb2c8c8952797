import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { MazeError } from "#reference/maze-file";
import type { Assignment } from "../assignments/assignment.ts";
import { hasMazes } from "../assignments/registry.ts";
import { InputError } from "../model/errors.ts";
import type { MazeFile } from "../model/results.ts";
import { readInput } from "./read-input.ts";

const MAX_KB = 64;
const MAX_MAZES = 500;

/** The instructor's mazes. One that is not legal stops the run, since it would cost students points. */
export function readMazes(folder: string, assignment: Assignment): MazeFile[] {
  if (!hasMazes(assignment))
    throw new InputError("This assignment takes its inputs from the rubric's lines. Leave out --mazes.");
  return mazePaths(folder).map((name) => ({
    name,
    text: withMazeFile(join(folder, name), (text) => {
      assignment.checkMaze(text);
      return text;
    }),
  }));
}

/** Every file in or below the folder, but for hidden ones and notes. */
export function mazePaths(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${folder} is not a folder. Give --mazes a folder of maze files.`);
  }
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => !/(^|\/)(\.|readme|thumbs\.db$|desktop\.ini$)|(\.md|~)$/i.test(path))
    .filter((path) => !statSync(join(folder, path), { throwIfNoEntry: false })?.isDirectory());
  if (paths.length <= MAX_MAZES) return paths.sort();
  throw new InputError(
    `${folder} holds ${paths.length} files, and the limit is ${MAX_MAZES} mazes. Keep fewer.`,
  );
}

/** Works on the text of a maze file, and names the file if the maze is refused. */
export function withMazeFile<Result>(path: string, work: (text: string) => Result): Result {
  try {
    return work(readInput(path, MAX_KB));
  } catch (error) {
    throw error instanceof MazeError ? new InputError(`${path}, ${error.message}`) : error;
  }
}
