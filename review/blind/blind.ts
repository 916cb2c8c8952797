import type { ClassRecord } from "#grader/model/record";
import type { Result, Results } from "#grader/model/results";
import { type SourceFile, Student } from "#grader/model/submission";
import { ClassNames } from "./class-names.ts";
import { HIDDEN } from "./hide-names.ts";
import { Mask } from "./mask.ts";

const PATHS = ["name", "path", "file"];
/** These hold the grader's or the course's words, or hashes. Any other field may hold the student's. */
const NEUTRAL = new Set(
  "id kind verdict found line aside by at fingerprint hash judged others outline replaces settles strict assignment items replay pictures symbols maze".split(
    " ",
  ),
);

/** Takes the names out of one class's grades. */
export class Blind {
  private readonly names: ClassNames;
  private readonly downloads: (string | undefined)[];
  private readonly masks = new Map<string, Mask>();
  private readonly grades = new WeakMap<Result, Result>();

  constructor({ students, rubric }: ClassRecord) {
    this.names = new ClassNames(
      students.map(({ student, upload }) => ({ ...student, sources: upload.sources })),
      rubric,
    );
    const downloads = students.flatMap(({ upload, replaced }) =>
      [upload, ...replaced].map((each) => each.download),
    );
    this.downloads = [...new Set(downloads)].sort();
  }

  maskOf(grade: Result): Mask {
    const key = `${grade.judged} ${grade.id}`;
    const mask = this.masks.get(key) ?? new Mask(grade, this.names);
    this.masks.set(key, mask);
    return mask;
  }

  /** The grade under this `id`, with nothing else of who the student is. */
  grade(real: Result, id: string): Result {
    const known = this.grades.get(real);
    if (known) return known;
    const numbered = (download: string): string => `download ${this.downloads.indexOf(download) + 1}`;
    const work = Object.fromEntries(Object.entries(real).filter(([key]) => !(key in Student.shape)));
    const grade = {
      ...(masked(work, "", this.maskOf(real)) as Result),
      id,
      late: real.late,
      download: real.download && numbered(real.download),
      earlier: real.earlier?.map(({ download, score }) => ({ download: numbered(download), score })),
      unclaimed: real.unclaimed?.map(() => HIDDEN),
    };
    this.grades.set(real, grade);
    return grade;
  }

  /** The results but for their students. */
  course({ students: _, ...results }: Results): Omit<Results, "students"> {
    const unmatched = results.unmatched?.map((each) =>
      each.kind === "line" ? each : { ...each, from: HIDDEN, likely: [] },
    );
    return { ...results, unmatched };
  }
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
