import { blur, find, takesText } from "../dom.ts";
import { nextFile } from "./files.ts";
import { leaveField, startComment, startItem, startNote, startPlacing } from "./forms.ts";
import { itemAt } from "./items.ts";
import { save } from "./server.ts";
import { goTo, leave, mark, nextUnmarked, toggleFullMarks, toggleItem, undo } from "./steps.ts";
import { after, appliedTo, current, isDone, type Student } from "./students.ts";

const STEPS: Record<string, (student: Student) => void> = {
  0: toggleFullMarks,
  n: nextUnmarked,
  j: (student) => goTo(after(student)[0]),
  k: (student) => goTo(after(student).at(-1)),
  y: keepMark,
  u: undo,
  f: nextFile,
  a: startItem,
  l: startComment,
  s: startNote,
  o: () => document.querySelector<HTMLElement>(".other-files a")?.click(),
};

function keepMark(student: Student): void {
  const applied = appliedTo(student);
  if (applied && !isDone(student)) mark(student, applied);
}

/** Returns whether the key is a shortcut. */
function press(key: string, isHeldDown = false): boolean {
  const control = document.querySelector<HTMLElement>(`:is(a, summary)[data-key="${CSS.escape(key)}"]`);
  const item = itemAt(key);
  const step = item ? (student: Student) => toggleItem(student, item.id) : STEPS[key];
  if (control instanceof HTMLAnchorElement) leave(control);
  else if (control) control.click();
  else if (step && current && (!isHeldDown || "njkf".includes(key))) step(current);
  return !!(control ?? step);
}

function shortcutOf({ key, code, shiftKey }: KeyboardEvent, isCapsLock: boolean): string {
  if (key === "Enter") return "n";
  if (isCapsLock && /^[a-z]$/i.test(key)) return shiftKey ? key.toUpperCase() : key.toLowerCase();
  // On a French keyboard the digits need Shift.
  return /^Digit(\d)$/.exec(code)?.[1] ?? key;
}

addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.altKey || event.ctrlKey || event.metaKey || !(target instanceof Element)) return;
  if (key === "Escape" || (key === "Enter" && target.id === "student")) {
    find<HTMLDetailsElement>(".keys").open = false;
    leaveField();
  } else if (takesText(target) || (key === "Enter" && target.matches("a, button, summary"))) return;
  else if (press(shortcutOf(event, event.getModifierState("CapsLock")), event.repeat)) event.preventDefault();
});

addEventListener("click", ({ target, detail }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button || !current) return;
  // After a click with the mouse, Enter must go on to the next student and not press the button again.
  if (detail > 0 && document.activeElement === button) blur();
  const { key, undo: id, place, text = "", file = "" } = button.dataset;
  if (key) press(key);
  if (id) save(current, { subject: "undo", steps: () => [{ kind: "undo", ids: [id] }] });
  if (place) startPlacing(place, text, file);
});
