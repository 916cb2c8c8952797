import type { Result, Results } from "#grader/model/results";
import { type SourceFile, Student } from "#grader/model/submission";
import { downloadsOf } from "#reports/html/parts";
import { ClassNames } from "./class-names.ts";
import { HIDDEN } from "./hide-names.ts";
import { Mask } from "./mask.ts";

const PATHS = ["name", "path", "file"];
/** These hold the grader's or the course's words, or hashes. Any other field may hold the student's. */
const NEUTRAL = new Set(
  "id kind verdict found line aside by at fingerprint hash judged others settles strict assignment items replay pictures symbols maze".split(
    " ",
  ),
);

/** Findings are read once for many decisions, and `sources` comes from them unchanged. */
const masks = new WeakMap<Result["sources"], Mask>();

export function maskOf(grade: Result): Mask {
  return masks.get(grade.sources) as Mask;
}

/** The same results, in the same order, with a number for each student. */
export function blinded(results: Results, numberOf: (grade: Result) => number): Results {
  const downloads = downloadsOf(results);
  const numbered = (download: string): string => `download ${downloads.indexOf(download) + 1}`;
  let names: ClassNames | undefined;
  const students = results.students.map((grade): Result => {
    if (!masks.has(grade.sources)) {
      names ??= new ClassNames(results.students, results.rubric);
      masks.set(grade.sources, new Mask(grade, names));
    }
    const work = Object.fromEntries(Object.entries(grade).filter(([key]) => !(key in Student.shape)));
    return {
      ...(masked(work, "", maskOf(grade)) as Result),
      id: `Student ${numberOf(grade)}`,
      late: grade.late,
      download: grade.download && numbered(grade.download),
      earlier: grade.earlier?.map(({ download, score }) => ({ download: numbered(download), score })),
      unclaimed: grade.unclaimed?.map(() => HIDDEN),
    };
  });
  const unmatched = results.unmatched?.map((each) =>
    each.kind === "line" ? each : { ...each, from: HIDDEN, likely: [] },
  );
  return { ...results, unmatched, students };
}

function masked(value: unknown, key: string, mask: Mask): unknown {
  if (NEUTRAL.has(key) || (key === "decision" && typeof value === "string")) return value;
  // A label names the folder of a set of files.
  if (key === "label") return HIDDEN;
  if (typeof value === "string") return PATHS.includes(key) ? mask.path(value) : mask.text(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value))
    return value.map((each) =>
      key === "sources" || key === "chosen" ? mask.source(each as SourceFile) : masked(each, key, mask),
    );
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, masked(field, name, mask)]));
}
