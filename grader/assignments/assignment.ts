import type { ZodType } from "zod";
import type { WantedFiles } from "../intake/select-files.ts";
import type { Examiner } from "../judging/examiner.ts";
import type { Suite } from "../judging/tests/suite.ts";
import type { MazeFile } from "../model/results.ts";
import type { Recipe, Rubric, RubricLine } from "../model/rubric.ts";
import type { SourceFile } from "../model/submission.ts";

export interface SolveOptions {
  start?: string;
  order?: string;
}

export interface TextFile {
  name: string;
  text: string;
}

/** A maze file with the reference's output for it. */
export interface Sample extends TextFile {
  output: string;
}

/** Makes the mazes of a class, unless an earlier run with the same grader, rubric and mazes has kept them. */
export type Keep = <Mazes>(make: () => Mazes) => Mazes;

/** What a valid rubric file itself says. */
export interface Written {
  total?: number | null;
  build?: Partial<Recipe> | null;
  lines?: Record<string, Partial<RubricLine> | null> | null;
}

/** What an assignment about mazes has besides. */
export interface Mazes {
  samples(rubric: Rubric): Promise<Sample[]>;
  /** True if a maze file looks like one of this assignment's, legal or not. */
  claimsMaze(text: string): boolean;
  /** Throws a MazeError unless the maze is legal. */
  checkMaze(text: string): void;
  /** The canonical output for a maze file. */
  solve(text: string, rubric: Rubric, options: SolveOptions): string;
  /** The page that tells students the task, in Markdown. */
  task?(rubric: Rubric): Promise<string>;
}

/** All that the rest of the grader knows of an assignment. Its rubric is `rubrics/<id>.yaml`. */
export interface Assignment extends Partial<Mazes> {
  id: string;
  /** As the handout writes it. */
  name: string;
  wanted: WantedFiles;
  /** Matches a file name or code of this assignment, and of no other. Without it, files are never taken for another's. */
  marker?: RegExp;
  /** True if the course says which files to compile. If not, a .cpp file that another includes may be left out. */
  hasMakefile: boolean;
  /** True if the student's files need only compile: nothing is linked, and they need no `main`. */
  onlyCompiles?: boolean;
  /** Built with every submission, in place of the student's copies, and never mended. */
  courseFiles?: SourceFile[];
  /** The schema of the rubric's `settings`. */
  settings: ZodType;
  /** Fills in the defaults that depend on the rest of the rubric. */
  settled?(rubric: Rubric, written: Written): Rubric;
  /** What the rubric's settings change about the assignment. Throws a SettingError if they contradict each other. */
  edition?(rubric: Rubric): Promise<Partial<Assignment>>;
  /** What an edition says for words of the built-in titles and hints. */
  words?: Record<string, string>;
  /** The files that students start from. */
  starter(rubric: Rubric): Promise<TextFile[]>;
  /** Files that the course provides and that are missing from these. */
  provided(sources: SourceFile[]): SourceFile[];
  /** Loads the checks, which a regrade from the cache never needs. */
  examiner(rubric: Rubric, instructorMazes: MazeFile[], keep: Keep, tests?: Suite): Promise<Examiner>;
}
