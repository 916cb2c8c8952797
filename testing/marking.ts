import { join } from "node:path";
import type { Result } from "#grader/model/results";
import { writeResults } from "#grader/store/results";
import { folderWith } from "./folders.ts";
import { markingRubric, resultsOf } from "./sample-results.ts";

/** An output folder as a TA's clone has it, with `style` to mark. */
export function classToMark(students: Result[]): string {
  const out = folderWith();
  writeResults(join(out, "findings.json"), { ...resultsOf(...students), rubric: markingRubric });
  return out;
}
