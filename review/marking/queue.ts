import { fileStem } from "#grader/model/file-stem";
import { isBlank, type Result } from "#grader/model/results";
import type { Outlook } from "../outlook.ts";

/** Those of a TA's students who handed something in. */
export function toMark({ queue }: Outlook): Result[] {
  return queue.filter((grade) => !isBlank(grade));
}

/** A mark on files that have changed since has to be looked at again. */
export function isMarked({ lines, decisions }: Result, lineId: string): boolean {
  const id = lines.find((line) => line.id === lineId)?.decision;
  return decisions.some(({ decision, stale }) => decision.id === id && !stale);
}

/** The address of a line's marking page, from the class page. */
export function markingOf(lineId: string, student?: Result): string {
  return `mark/${lineId}.html${student ? `#${encodeURIComponent(fileStem(student.id))}` : ""}`;
}
