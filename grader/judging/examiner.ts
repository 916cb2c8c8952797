import type { Build } from "../build/course-build.ts";
import type { Workbench } from "../build/workbench.ts";
import type { Examination } from "../model/examination.ts";
import type { Submission } from "../model/submission.ts";
import type { Source } from "../source/source.ts";

/** Judges the submissions of one class, on inputs that it made once. */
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
