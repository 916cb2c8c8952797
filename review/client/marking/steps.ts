// What the TA does. Each step takes effect on the page at once, so the next key meets the state that it left.
import type { Mark, Step } from "../protocol.ts";
import { startLeaving, stay } from "../typed-ahead.ts";
import { draw } from "./draw.ts";
import { showFile } from "./files.ts";
import { showDrafts } from "./forms.ts";
import { addUnsaved, items, savedId, settleUnsaved } from "./items.ts";
import { inTurn, refresh, type Save, save } from "./server.ts";
import { countReports, setStatus } from "./status.ts";
import { after, appliedTo, hashOf, isDone, type Student, setCurrent } from "./students.ts";

interface Done {
  student: Student;
  /** The items before the step, where it changed them. */
  before?: Mark["applied"];
  /** Filled in once the step is saved. */
  undo: Step[];
}

let done: Done[] = [];

export function goTo(student: Student | undefined): void {
  if (!student) return;
  setCurrent(student);
  history.replaceState(null, "", hashOf(student));
  showDrafts();
  draw();
  showFile();
  refresh();
}

export function nextUnmarked(student: Student): void {
  const next = after(student).find((each) => !isDone(each));
  if (next) goTo(next);
  else setStatus(isDone(student) ? "✓ Everyone is marked" : "This is the last one");
}

/** Saves a step that `u` can take back. */
export function perform(student: Student, step: Save): void {
  const entry: Done = {
    student,
    before: step.applied === undefined ? undefined : appliedTo(student),
    undo: [],
  };
  done.push(entry);
  save(student, {
    ...step,
    saved(answer) {
      entry.undo = answer.undo;
      step.saved?.(answer);
    },
    refused() {
      done = done.filter((each) => each !== entry);
      step.refused?.();
    },
  });
}

export function undo(): void {
  const entry = done.pop();
  if (!entry) return;
  goTo(entry.student);
  save(entry.student, { subject: "undo", applied: entry.before, steps: () => entry.undo });
}

export function canUndo(): boolean {
  return done.length > 0;
}

export function mark(student: Student, applied: Mark["applied"]): void {
  perform(student, {
    subject: "mark",
    applied,
    steps: () => [{ kind: "mark", items: applied?.map(savedId) ?? null }],
  });
}

/** Taking away the last item leaves no mark, so that nobody gets full marks by a slip. */
export function toggleItem(student: Student, id: string): void {
  const had = appliedTo(student) ?? [];
  const applied = had.includes(id) ? had.filter((each) => each !== id) : [...had, id];
  mark(student, applied.length > 0 ? applied : null);
}

export function toggleFullMarks(student: Student): void {
  mark(student, appliedTo(student)?.length === 0 && isDone(student) ? null : []);
}

/** Gives the student a new item, or the one that has this very text and these points. */
export function writeItem(student: Student, text: string, points: number, refused: () => void): void {
  const had = appliedTo(student) ?? [];
  const isSame = (item: { text: string; points: number }): boolean =>
    item.text === text && item.points === points;
  const known = items().find(isSame);
  if (known) {
    mark(student, [...had.filter((id) => id !== known.id), known.id]);
    return;
  }
  const id = addUnsaved(text, points);
  perform(student, {
    subject: "item",
    text,
    applied: [...had, id],
    steps: () => [{ kind: "item", text, points }],
    saved: ({ progress }) => settleUnsaved(id, progress.items.find(isSame)?.id),
    refused() {
      settleUnsaved(id);
      refused();
    },
  });
}

export function merge(student: Student, item: string, into: string): void {
  perform(student, {
    subject: "merge",
    steps: () => [{ kind: "item", item: savedId(item), into: savedId(into) }],
  });
}

/** Follows a link once all is saved. A refusal keeps the TA here, to read it. */
export function leave({ href }: HTMLAnchorElement): void {
  const reports = countReports();
  startLeaving();
  inTurn(() => (countReports() > reports ? stay() : location.assign(href)));
}
