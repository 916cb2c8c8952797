import type { Basics } from "#grader/judging/judge";
import type { Place, Source } from "#grader/source/source";
import type { SolutionParts } from "../parts/solution-parts.ts";
import type { Constructions } from "./construction.ts";
import type { Descent } from "./descent.ts";
import type { FlagStart } from "./flag-start.ts";
import type { Searches } from "./habits.ts";
import type { Main } from "./main.ts";
import type { Printing } from "./printing.ts";
import type { Crashes, Program, ProgramRun } from "./program.ts";

/** What reading, building and running one submission showed. Each part ran with correct ones in place of the others. */
export interface Observations extends Basics {
  parts: SolutionParts;
  /** The name of every file, and the sources that the student wrote. */
  handedIn: { names: string[]; sources: Source[] };
  takesColumnFirst: boolean;
  constructions: Constructions;
  printings: Printing[];
  descent: Descent;
  /** Where each call of the search or of Print stands, by its number in a trace. */
  sites: (Place | undefined)[];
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
  flawlessRuns: ProgramRun[];
}
