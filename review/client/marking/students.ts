import { find } from "../dom.ts";
import type { Mark, Sheet, Start } from "../protocol.ts";
import { savedId } from "./items.ts";

export interface Student {
  stem: string;
  name?: string;
  /** As the server last told it. */
  mark: Mark;
  /** The saves that are under way, the `seen` that the next of them rests on, and the items that they will leave. */
  saving?: { count: number; seen: string; applied?: Mark["applied"] };
  sheet?: Sheet;
  /** The mark or the items have changed since the sheet was fetched. */
  isSheetOld?: boolean;
}

export const start: Start = JSON.parse(find(".marking").dataset.start ?? "");

/** The whole class, by file stem. */
export const students = new Map<string, Student>();

export function updateMarks(marks: Record<string, Mark>): void {
  for (const [stem, mark] of Object.entries(marks)) {
    const student = students.get(stem) ?? { stem, mark };
    student.isSheetOld ||= student.mark.seen !== mark.seen;
    students.set(stem, Object.assign(student, { mark }));
  }
}
updateMarks(start.progress.marks);

/** This TA's students. */
export const queue: Student[] = start.queue.flatMap(({ stem, name }) => {
  const student = students.get(stem);
  return student ? Object.assign(student, { name }) : [];
});

/** The student whom the TA has reached, whether or not their sheet has arrived. */
export let current: Student | undefined;

export function setCurrent(student: Student): void {
  current = student;
}

/** The student's items, as they will be once all is saved. */
export function appliedTo({ saving, mark }: Student): Mark["applied"] {
  return (saving?.applied === undefined ? mark.applied : saving.applied)?.map(savedId) ?? null;
}

export function isDone({ saving, mark }: Student): boolean {
  return saving?.applied === undefined ? mark.isMarked : saving.applied !== null;
}

/** The others in the queue, starting with the next one. */
export function after(student: Student): Student[] {
  const place = queue.indexOf(student);
  return [...queue.slice(place + 1), ...queue.slice(0, Math.max(0, place))];
}

export function hashOf({ stem }: Student): string {
  return `#${encodeURIComponent(stem)}`;
}
