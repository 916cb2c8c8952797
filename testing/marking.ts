import { join } from "node:path";
import type { Grade } from "#grader/model/grade";
import { writeResults } from "#grader/store/results";
import { folderWith } from "./folders.ts";
import { markingRubric, resultsOf } from "./sample-results.ts";

/** An output folder as a TA's clone has it, with `style` to mark. */
export function classToMark(students: Grade[]): string {
  const out = folderWith();
  writeResults(join(out, "findings.json"), { ...resultsOf(...students), rubric: markingRubric });
  return out;
}
