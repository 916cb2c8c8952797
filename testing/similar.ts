import { assignmentNamed } from "#grader/assignments/registry";
import { defaultRubric } from "#grader/course/read-rubric";
import { isCpp } from "#grader/model/file-names";
import type { SimilarityReport, Work } from "#grader/model/similarity";
import { type SourceFile, type Student, sourceFile } from "#grader/model/submission";
import { compareWorks } from "#grader/similarity/report";
import { starterFiles } from "#grader/similarity/starter";
import { fixture } from "./files.ts";

/** The C++ files of a folder under fixtures/. */
export function sourcesIn(path: string): SourceFile[] {
  return Object.entries(fixture(path)).flatMap(([name, bytes]) =>
    isCpp(name) ? sourceFile(name, name, bytes) : [],
  );
}

/** Independent FindExit solutions. The first has the most code of its own. */
export const SOLUTIONS = [
  "visited-wrong-crumb",
  "correct-crlf-sources",
  "order-north-south-east-west",
  "correct-point-struct",
  "correct-lambda-step",
].map((name) => sourcesIn(`findexit/unseen/${name}`));

export function rewritten(sources: SourceFile[], edit: (text: string, name: string) => string): SourceFile[] {
  return sources.map(({ name, text }) => sourceFile(name, name, Buffer.from(edit(text, name))));
}

/** The first solution, with other names and no comments. */
export function disguisedCopy(suffix: string): SourceFile[] {
  return rewritten(SOLUTIONS[0] ?? [], (text) =>
    text.replace(/\/\/.*/g, "").replace(/\b(story|tree|left|ns|ew|home|crumb|forest)\b/g, `$1${suffix}`),
  );
}

export function workOf(
  id: string,
  sources: SourceFile[],
  student: Partial<Student> = {},
  more: Partial<Work> = {},
): Work {
  return { label: more.from ? `${more.from}/${id}` : id, students: [{ id, ...student }], sources, ...more };
}

export function builtInStarter(id: string): Promise<SourceFile[]> {
  return starterFiles(assignmentNamed(id), defaultRubric(assignmentNamed(id)));
}

export async function compared(
  works: Work[],
  id = "findexit",
  ownStarter: SourceFile[] = [],
): Promise<SimilarityReport> {
  return compareWorks(works, [...(await builtInStarter(id)), ...ownStarter]);
}

export function pairsIn({ pairs }: SimilarityReport, wanted = "flagged"): string[] {
  return pairs.flatMap(({ a, b, verdict }) => (verdict === wanted ? `${a.label} ${b.label}` : [])).sort();
}
