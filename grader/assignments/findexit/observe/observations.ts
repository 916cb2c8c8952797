import type { Source } from "#grader/source/source";
import type { Basics } from "../../../judging/judge.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";
import type { Constructions } from "./construction.ts";
import type { Descent } from "./descent.ts";
import type { FlagStart } from "./flag-start.ts";
import type { Main } from "./main.ts";
import type { Printing } from "./printing.ts";
import type { Crashes, Program, ProgramRun } from "./program.ts";
import type { Searches } from "./traits.ts";

/** What reading, building and running one submission showed. Each part ran with correct ones in place of the others. */
export interface Observations extends Basics {
  parts: SolutionParts;
  /** The name of every file, and the sources that the student wrote. */
  handedIn: { names: string[]; sources: Source[] };
  takesColumnFirst: boolean;
  constructions: Constructions;
  printings: Printing[];
  descent: Descent;
  /** With the student's own flag. */
  flags: Searches;
  /** With a correct flag, and only where the calls could be followed. */
  searches: Searches;
  flagStart: FlagStart;
  main: Main;
  /** The course's build, with nothing swapped in. */
  program: Program;
  crashes: Crashes;
  /** Its runs on the mazes on which each part alone did what the reference does. */
  soundRuns: ProgramRun[];
}
