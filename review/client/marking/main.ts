// Marks one line for student after student.
import "./keys.ts";
import { find } from "../dom.ts";
import { draw } from "./draw.ts";
import { isSaving, refresh, takeProgress } from "./server.ts";
import { goTo } from "./steps.ts";
import { isDone, queue, start, students } from "./students.ts";

const chooser = find<HTMLSelectElement>("#student");
let isChoosingByMouse = false;

/** A student's own page may lead here from outside the TA's part. */
function goToNamed(): void {
  const named = students.get(decodeURIComponent(location.hash.slice(1)));
  goTo(named ?? queue.find((each) => !isDone(each)) ?? queue[0]);
}

/** Changing an option lays out the whole list again, so that waits until the list is used. */
function tickMarked(): void {
  for (const [index, student] of queue.entries()) {
    const [option, text] = [chooser.options[index], `${isDone(student) ? "✓ " : ""}${student.name}`];
    if (option && option.text !== text) option.text = text;
  }
}

chooser.append(...queue.map(({ name }) => new Option(name)));
chooser.addEventListener("focus", tickMarked);
chooser.addEventListener("pointerdown", () => {
  tickMarked();
  isChoosingByMouse = true;
});
chooser.addEventListener("keydown", () => {
  isChoosingByMouse = false;
});
chooser.addEventListener("change", () => {
  // A name that is being typed changes the choice at each letter, and its rest must not run as shortcuts.
  if (isChoosingByMouse) chooser.blur();
  goTo(queue[chooser.selectedIndex]);
});
addEventListener("hashchange", goToNamed);
addEventListener("focus", refresh);
addEventListener("beforeunload", (event) => isSaving() && event.preventDefault());

takeProgress(start.progress);
draw();
goToNamed();
