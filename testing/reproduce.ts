import { execa } from "execa";
import type { Evidence } from "#grader/model/evidence";
import { type Files, inFolder } from "./files.ts";

export interface Outcome {
  /** The compiler's and the program's, standard error included. */
  output: string;
  /** The program did not build, died, hung or returned a status other than 0. */
  failed: boolean;
}

/** What a student sees who saves the maze of some evidence beside their files, and runs its commands. */
export function reproduced(
  { maze = "", mazeFile = "maze.txt", reproduce }: Evidence,
  files: Files,
): Promise<Outcome> {
  return inFolder({ ...files, [mazeFile]: maze }, async (cwd) => {
    // The limits end a program that hangs or prints for ever. The compiler is spared that on time.
    const script = `ulimit -f 40000; exec >.output 2>&1\n${reproduce.replace(/&& (.*\.\/program)/g, "&& ulimit -t 2 && $1")}`;
    const { failed } = await execa("bash", ["-c", script], {
      cwd,
      env: { LC_ALL: "C" },
      input: "\n",
      reject: false,
    });
    return { failed, output: (await execa("head", ["-c", "1000000", ".output"], { cwd })).stdout };
  });
}

export async function outputOf(evidence: Evidence, files: Files): Promise<string[]> {
  return (await reproduced(evidence, files)).output.split("\n");
}
