import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isCpp } from "#grader/model/file-names";
import { type SourceFile, sourceFile } from "#grader/model/submission";
import { packageFile } from "#grader/package-files";

export interface Solution {
  name: string;
  files: SourceFile[];
}

/** These are `unbuilt/function-defined-in-wrong-case` with another mistake. */
const VARIANTS = [
  "address-passed-for-a-reference",
  "definition-drops-the-ampersand",
  "member-name-in-wrong-case",
];

/** The fixtures that were each written from the handout, and not made from another. */
export function independentSolutions(assignment: string): Solution[] {
  const inside = (set: string): string[] =>
    readdirSync(packageFile("fixtures", assignment, set))
      .filter((name) => !VARIANTS.includes(name))
      .sort()
      .map((name) => `${set}/${name}`);
  return ["model", ...["correct", "unseen", "unbuilt"].flatMap(inside)].map((name) => ({
    name,
    files: filesIn(packageFile("fixtures", assignment, name)),
  }));
}

function filesIn(folder: string): SourceFile[] {
  return readdirSync(folder)
    .filter(isCpp)
    .sort()
    .map((name) => sourceFile(name, name, readFileSync(join(folder, name))));
}
