// Requests go one at a time, in the order of the TA's keys. No key waits for one.
import type { Answer, Mark, Progress, Step } from "../protocol.ts";
import { messageOf, request } from "../request.ts";
import { draw } from "./draw.ts";
import { updateItems } from "./items.ts";
import { report, setStatus, withdrawReport } from "./status.ts";
import { after, appliedTo, current, isDone, type Student, start, students, updateMarks } from "./students.ts";

let requests: Promise<unknown> = Promise.resolve();
let version = "";
let unsaved = 0;

export interface Save {
  /** A refusal stays on the page until the TA tries the same again for this student. */
  subject: string;
  /** What the TA typed. A refusal quotes it, so that it is not lost. */
  text?: string;
  /** The items that the student will have, where this changes them. */
  applied?: Mark["applied"];
  /** Called when its turn comes, by which time the student's sheet and all earlier answers are here. */
  steps(): Step[];
  saved?(answer: Answer): void;
  refused?(): void;
}

export function save(student: Student, { subject, text, applied, steps, saved, refused }: Save): void {
  // Until these saves end, they rest on the mark that the TA saw. Another TA's change then refuses them.
  student.saving ??= { count: 0, seen: student.mark.seen };
  const { saving } = student;
  saving.count++;
  if (applied !== undefined) saving.applied = applied;
  withdrawReport(student, subject);
  unsaved++;
  setStatus("Saving…");
  draw();
  inTurn(async () => {
    let isSaved = true;
    try {
      if (!student.sheet) take(student, await ask(student));
      for (const step of steps()) {
        const answer = await ask(student, {
          line: start.line,
          ...step,
          students: [student.stem],
          seen: saving.seen,
        });
        saving.seen = answer.mark.seen;
        saved?.(answer);
        take(student, answer);
      }
    } catch (error) {
      isSaved = false;
      report(student, subject, messageOf(error) + (text ? ` You wrote “${text}”.` : ""));
      refused?.();
      student.isSheetOld = true;
      load(student);
    }
    if (--saving.count === 0) student.saving = undefined;
    if (--unsaved === 0) setStatus(!isSaved ? "" : subject === "undo" ? "✓ Undone" : "✓ Saved");
  });
}

/** Fetches the current student's sheet again, and then those that the TA may go to next. */
export function refresh(): void {
  const student = current;
  if (!student) return;
  const others = after(student);
  const upcoming = [...others.filter((each) => !isDone(each)).slice(0, 2), ...others.slice(0, 1)];
  // By its turn, the TA may have gone further.
  load(student, () => student === current);
  for (const each of upcoming) load(each, () => student === current && !each.sheet);
}

export function isSaving(): boolean {
  return unsaved > 0;
}

/** Runs `work` once every request so far has been answered. */
export function inTurn(work: () => unknown): void {
  requests = requests.then(work).then(draw).catch(reportError);
}

export function takeProgress(progress: Progress): void {
  version = progress.version;
  updateMarks(progress.marks);
  const isGiven = (id: string): boolean =>
    [...students.values()].some((each) => appliedTo(each)?.includes(id));
  if (updateItems(progress, isGiven)) for (const each of students.values()) each.isSheetOld = true;
}

function load(student: Student, isWanted = (): boolean => true): void {
  inTurn(async () => {
    if (!isWanted()) return;
    try {
      take(student, await ask(student));
      withdrawReport(student, "sheet");
    } catch (error) {
      report(student, "sheet", messageOf(error));
    }
  });
}

async function ask({ stem }: Student, action?: object): Promise<Answer> {
  const url = `${start.line}/${encodeURIComponent(stem)}.json?since=${encodeURIComponent(version)}`;
  return (await request(url, action)).json();
}

function take(student: Student, { sheet, mark, progress }: Answer): void {
  takeProgress(progress);
  Object.assign(student, { sheet, mark, isSheetOld: false });
  if (current?.isSheetOld && current !== student) refresh();
}
