import { editionOf } from "#grader/assignments/findexit/edition";
import { findExit } from "#grader/assignments/findexit/findexit";
import { partsOf } from "#grader/assignments/findexit/parts/solution-parts";
import { defaultRubric } from "#grader/course/read-rubric";
import { judge } from "#grader/judging/judge";
import type { Finding } from "#grader/model/finding";
import type { Files } from "./files.ts";
import { sourcesOf } from "./snippets.ts";

/** The finding of a FindExit check that needs only the files and their syntax trees. */
export async function findingOf(check, files: Files): Promise<Finding> {
  const [edition, sources] = [await editionOf(defaultRubric(findExit)), await sourcesOf(files)];
  const observations = {
    parts: partsOf(sources, edition),
    handedIn: { names: Object.keys(files), sources },
    takesColumnFirst: false,
    unparsed: undefined,
  };
  return (await judge({ checks: { line: check }, payments: [] }, observations, edition)).line;
}
