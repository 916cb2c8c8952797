import type { Result, Results } from "#grader/model/results";
import { Student } from "#grader/model/submission";
import { downloadsOf } from "#reports/html/parts";
import { HIDDEN } from "./header-names.ts";
import { Mask } from "./mask.ts";

const PATHS = ["name", "path", "file"];
const TEXTS = [
  "message",
  "mistake",
  "expected",
  "actual",
  "log",
  "reproduce",
  "reason",
  "text",
  "label",
  "changes",
  "stillFails",
];

/** Findings are read once for many decisions, and `sources` comes from them unchanged. */
const masks = new WeakMap<Result["sources"], Mask>();

export function maskOf(grade: Result): Mask {
  const mask = masks.get(grade.sources) ?? new Mask(grade);
  masks.set(grade.sources, mask);
  return mask;
}

/** The same results, in the same order, with a number for each student. */
export function blinded(results: Results, numberOf: (grade: Result) => number): Results {
  const downloads = downloadsOf(results);
  const numbered = (download: string): string => `download ${downloads.indexOf(download) + 1}`;
  const students = results.students.map((grade): Result => {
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
  if (typeof value === "string")
    return PATHS.includes(key) ? mask.path(value) : TEXTS.includes(key) ? mask.text(value) : value;
  // These hold the course's words, and a replay is large.
  if (typeof value !== "object" || value === null || key === "items" || key === "replay") return value;
  if (Array.isArray(value)) return value.map((each) => masked(each, key, mask));
  const fields = Object.entries(value).map(([name, field]) => [
    name,
    key === "sources" || key === "chosen"
      ? name === "text"
        ? mask.source(field)
        : name === "base64"
          ? undefined
          : mask.path(field)
      : masked(field, name, mask),
  ]);
  return Object.fromEntries(fields);
}
