import { type Finding, fail, pass, skipped } from "#grader/model/finding";
import type { Driver } from "../driver.ts";

export function inputFilename({ supply, opened, places }: Driver): Finding {
  if (supply.input !== undefined) {
    const message =
      "The program takes the file's name from the keyboard or the command line; it must read maze.txt.";
    return fail({ mistake: "asks for the name", message, ...places.main });
  }
  if (supply.alias !== undefined) {
    return fail({
      mistake: "another name",
      message: `The program reads "${supply.alias}", not "maze.txt".`,
      ...places.fileName,
    });
  }
  if (opened) return pass();
  return places.stream
    ? skipped("The program opens no file, which opens-file pays for.")
    : fail({ mistake: "reads no file", message: "The program never reads maze.txt.", ...places.main });
}
