import type { Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import type { StudentControls } from "../controls.ts";
import type { ShownFile } from "../source/shown-files.ts";
import type { Sorted } from "./sort-lines.ts";

/** What every part of a student's page draws from. */
export interface View {
  grade: Result;
  rubric: Rubric;
  sorted: Sorted;
  files: ShownFile[];
  controls?: StudentControls;
}
