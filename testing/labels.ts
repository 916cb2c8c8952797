import type { Result } from "#grader/model/results";

/** What a submission must get. All labels are model-labelled. */
export interface Label {
  /** Lines that must fail. Every line that is not named must pass or be skipped. */
  fails: string[];
  /** Lines that can go either way, where the rules leave it open. `*` is all of them. */
  may?: string[];
  /** Lines that may wait for a TA, but not fail. */
  spared?: string[];
  /** Lines that must wait for a TA, or true if any must. */
  waits?: string[] | true;
  score?: number;
  /** Patterns that the first evidence or note of a line must match. */
  says?: Record<string, string>;
}

/** Where a grade departs from its label. */
export function disagreements(
  { fails, may = [], spared = [], waits = [], score, says = {} }: Label,
  grade: Result,
) {
  const names = (list, id) => list !== true && (list.includes(id) || list.includes("*"));
  const lines = grade.lines.flatMap(({ id, verdict, evidence, notes }) => {
    const message = (evidence[0] ?? notes[0])?.message ?? "";
    const isFree = names(may, id) || id === "edge-cases" || (verdict === "review" && names(spared, id));
    const isRight = fails.includes(id)
      ? verdict === "fail" && message !== ""
      : names(waits, id)
        ? verdict === "review"
        : isFree || ["pass", "skipped"].includes(verdict);
    return isRight && new RegExp(says[id] ?? "").test(message) ? [] : `${id}: ${verdict} ${message}`;
  });
  return [
    ...lines,
    ...(waits === true && !grade.lines.some(({ verdict }) => verdict === "review") ? ["does not wait"] : []),
    ...(score === undefined || score === grade.score ? [] : [`scores ${grade.score}, not ${score}`]),
  ];
}
