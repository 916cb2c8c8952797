import type { ZodType } from "zod";
import type { Build } from "../build/course-build.ts";
import type { Workbench } from "../build/workbench.ts";
import type { WantedFiles } from "../intake/select-files.ts";
import type { Examination } from "../model/examination.ts";
import type { MazeFile } from "../model/results.ts";
import type { Rubric } from "../model/rubric.ts";
import type { SourceFile, Submission } from "../model/submission.ts";
import type { Source } from "../source/source.ts";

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
export type Keep = <Suite>(make: () => Suite) => Suite;

/** Judges the submissions of one class, on mazes that it made once. */
export interface Examiner {
  /** True for the starter, or anything else that holds no work. */
  isUntouched(sources: Source[]): boolean;
  /** A finding for every line but `compiles`. The build may have failed. Tests record the observations. */
  judge(
    bench: Workbench,
    build: Build,
    submission: Submission,
  ): Promise<Examination & { observations?: unknown }>;
}

/** All that the rest of the grader knows of an assignment. Its rubric is `rubrics/<id>.yaml`. */
export interface Assignment {
  id: string;
  /** As the handout writes it. */
  name: string;
  wanted: WantedFiles;
  /** Matches a file name or code of this assignment, and of no other. */
  marker: RegExp;
  /** True if the course says which files to compile. If not, a .cpp file that another includes may be left out. */
  hasMakefile: boolean;
  /** True if the student's files need only compile: nothing is linked, and they need no `main`. */
  onlyCompiles?: boolean;
  /** Built with every submission, in place of the student's copies, and never mended. */
  courseFiles?: SourceFile[];
  /** The schema of the rubric's `settings`. */
  settings: ZodType;
  /** What the rubric's settings change about the assignment. Throws a SettingError if they contradict each other. */
  edition?(rubric: Rubric): Promise<Partial<Assignment>>;
  /** What an edition says for words of the built-in titles and hints. */
  words?: Record<string, string>;
  /** The files that students start from, with a makefile and a maze. */
  starter(rubric: Rubric): Promise<TextFile[]>;
  samples(rubric: Rubric): Promise<Sample[]>;
  /** Files that the course provides and that are missing from these. */
  provided(sources: SourceFile[]): SourceFile[];
  /** True if a maze file looks like one of this assignment's, legal or not. */
  claimsMaze(text: string): boolean;
  /** Throws a MazeError unless the maze is legal. */
  checkMaze(text: string): void;
  /** The canonical output for a maze file. */
  solve(text: string, rubric: Rubric, options: SolveOptions): string;
  /** Loads the checks, which a regrade from the cache never needs. */
  examiner(rubric: Rubric, instructorMazes: MazeFile[], keep: Keep): Promise<Examiner>;
}
