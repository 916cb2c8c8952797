import type { Build } from "#grader/build/course-build";
import type { Maze } from "#reference/creature/maze";
import type { Basics } from "../../../judging/judge.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";
import type { Attempt, Setup } from "../probe/probe.ts";
import type { Load } from "./loads.ts";
import type { Nesting } from "./nesting.ts";
import type { Sanitized } from "./sanitized.ts";
import type { Searches } from "./searches.ts";
import type { Unset } from "./unset.ts";

/** What the student's own classes showed, apart from their search. */
export interface ClassObservations extends Basics {
  parts: SolutionParts;
  build: Build;
  setup: Setup;
  loads: Map<Maze, Load>;
  /** What atExit answered for a new creature on each open cell. */
  surveys: Attempt[];
  /** What << wrote for a new creature. */
  locations: Attempt[];
}

/** What solve showed. It may be that of a copy with a correct part in place of a faulty one. */
export interface SearchObservations {
  searches: Searches;
  canPrintMaze: boolean;
  sanitized: Sanitized;
  unset: Unset | undefined;
  nesting: Nesting;
  /** Only tried once the legal mazes are solved. */
  edgeCases: (Attempt & { oddity: string })[];
}

export type Observations = ClassObservations & SearchObservations;
