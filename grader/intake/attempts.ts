import { originalName } from "../model/file-names.ts";
import type { Problem, Student } from "../model/submission.ts";
import { digestOf } from "./digest.ts";
import type { OtherFiles } from "./other-files.ts";
import type { HandIn } from "./sites/site.ts";
import { AFTER_CUT_OFF, type IsTooLate } from "./until.ts";
import { type Part, readUpload, type Upload } from "./upload.ts";

export interface Entry {
  student: Student;
  /** Reads the student's files. A fault in them is the upload's `problem`, never an exception. */
  load(others?: OtherFiles): Promise<Upload>;
  /** A hash of all that was handed in, to tell one unreadable upload from another. */
  digest?(): Promise<string | undefined>;
  /** All of it came after the cut-off. */
  isCutOff?: boolean;
  /** The name of the download that it came in. */
  download?: string;
}

/** Joins one student's hand-ins, leaving out those that came too late. */
export function entryOf(handIns: [HandIn, ...HandIn[]], isTooLate?: IsTooLate): Entry {
  const isLeftOut = ({ student }: HandIn): boolean =>
    !!student.submittedAt && !!isTooLate?.(student.submittedAt);
  const newestFirst = handIns.toSorted((a, b) => instantOf(b) - instantOf(a));
  const kept = newestFirst.filter((handIn) => !isLeftOut(handIn));
  const instants = [...new Set(kept.map(instantOf))];
  const hasSeveralAttempts = new Set(handIns.map(instantOf)).size > 1;
  const history = kept.length === 0 ? handIns.flatMap((handIn) => handIn.history ?? []) : [];
  const [missing] = history
    .filter((time) => !isTooLate?.(time))
    .sort((a, b) => Date.parse(b) - Date.parse(a));
  const isCutOff = kept.length === 0 && !missing;
  const isLate = isCutOff || handIns.some(({ student }) => student.late);

  const pathOf = ({ student, item, isWhole }: HandIn): string => {
    const attempt = hasSeveralAttempts ? student.submittedAt : undefined;
    return [attempt, isWhole ? undefined : item?.name].filter(Boolean).join("/");
  };
  const load = async (others?: OtherFiles): Promise<Upload> => {
    const parts = kept.flatMap((handIn): Part[] => {
      const age = handIn.age ?? instants.indexOf(instantOf(handIn));
      return handIn.item ? [{ item: handIn.item, path: pathOf(handIn), age }] : [];
    });
    const upload = await readUpload(parts, others);
    for (const handIn of newestFirst.filter(isLeftOut)) {
      if (!handIn.item) continue;
      // Its whole path stands for its name, so that a makefile among them does not count as handed in.
      const path = [handIn.student.submittedAt, handIn.isWhole ? "" : originalName(handIn.item.name)].join(
        "/",
      );
      upload.ignored.push({ name: path, path, reason: AFTER_CUT_OFF });
    }
    return missing ? { ...upload, problem: notDownloaded(missing) } : upload;
  };
  return {
    student: {
      ...(kept[0] ?? newestFirst[0] ?? handIns[0]).student,
      ...(isLate && { late: true }),
      ...(missing && { submittedAt: missing }),
    },
    isCutOff,
    load,
    digest: () => digestOf(kept.flatMap(({ item }) => item ?? [])),
  };
}

function notDownloaded(time: string): Problem {
  return {
    kind: "unreadable",
    message: `The attempt of ${time} was on time, but Gradescope exports only the active one, which came after the cut-off. Activate the earlier attempt and export again, or have a TA supply its files.`,
  };
}

function instantOf({ student }: HandIn): number {
  return Date.parse(student.submittedAt ?? "") || 0;
}
