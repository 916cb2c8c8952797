import { join } from "node:path";
import type { Result } from "#grader/model/results";
import { keeperIn } from "#grader/store/other-files";
import { writeClassFile } from "#grader/store/record";
import { folderWith } from "./folders.ts";
import { markingRubric, recordOf, resultsOf } from "./sample-results.ts";

/** An output folder as a TA's clone has it, with `style` to mark. */
export function classToMark(students: Result[], rubric = markingRubric): string {
  const out = folderWith();
  writeClassFile(join(out, "findings.json"), recordOf({ ...resultsOf(...students), rubric }));
  return out;
}

/** A student's `otherFiles`, and the function that puts their bytes in an output folder. */
export function keptIn(files: Record<string, string | Buffer>) {
  const otherFiles = Object.keys(files).map((path) => ({ path, hash: Buffer.from(path).toString("hex") }));
  const keep = (out: string): string => {
    for (const { path, hash } of otherFiles) keeperIn(out)(hash, Buffer.from(files[path]));
    return out;
  };
  return { otherFiles, keep };
}
