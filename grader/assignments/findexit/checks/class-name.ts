import { type Finding, fail, pass } from "#grader/model/finding";
import type { Anatomy } from "../anatomy.ts";

export function className({ mazeClass }: Anatomy): Finding {
  if (!mazeClass) return fail({ mistake: "no class", message: "There is no class named Maze." });
  if (mazeClass.name === "Maze") return pass();
  return fail({
    mistake: "another name",
    message: `The class is named ${mazeClass.name}, not Maze.`,
    ...mazeClass.place,
  });
}
