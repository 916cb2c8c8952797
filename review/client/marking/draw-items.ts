import { all, find, make } from "../dom.ts";
import type { ListedItem } from "../protocol.ts";
import { startEditing } from "./forms.ts";
import { items, keyOf } from "./items.ts";
import { merge, toggleFullMarks, toggleItem } from "./steps.ts";
import { appliedTo, current, type Student, students } from "./students.ts";

let drawn = "";

export function drawItems(student: Student): void {
  const [list, listed, applied] = [find("#items"), items(), appliedTo(student)];
  // Rows that stay keep the focus.
  if (drawn !== JSON.stringify(listed))
    list.replaceChildren(
      rowOf("0", ["Full marks"], toggleFullMarks),
      ...listed.map((item) => itemRow(item, listed)),
    );
  drawn = JSON.stringify(listed);
  const given = new Map<string, number>();
  for (const { mark } of students.values())
    for (const id of mark.applied ?? []) given.set(id, (given.get(id) ?? 0) + 1);
  for (const [index, row] of all("li", list).entries()) {
    const id = listed[index - 1]?.id;
    find<HTMLInputElement>("input", row).checked = id ? !!applied?.includes(id) : applied?.length === 0;
    find(".quiet", row).textContent = id && given.has(id) ? `×${given.get(id)}` : "";
  }
}

function itemRow(item: ListedItem, listed: ListedItem[]): HTMLElement {
  const { id, text, points } = item;
  const row = rowOf(keyOf(id), [make("strong", {}, signed(points)), " ", text], (student) =>
    toggleItem(student, id),
  );
  row.append(
    make("button", { type: "button", ariaLabel: `Edit ${text}`, onclick: () => startEditing(item) }, "Edit"),
  );
  const twin = listed.find((each) => each.id === item.twin);
  if (!twin) return row;
  const mergeButton = (from: ListedItem, into: ListedItem): HTMLElement =>
    make(
      "button",
      { type: "button", onclick: () => current && merge(current, from.id, into.id) },
      `Merge into ${keyOf(into.id) ?? "that"}, at ${signed(into.points)}`,
    );
  const notice = `Item ${keyOf(twin.id) ?? twin.text} says the same. `;
  row.append(make("p", { className: "twin wait" }, notice, mergeButton(item, twin), mergeButton(twin, item)));
  return row;
}

function rowOf(
  key: string | undefined,
  words: (Node | string)[],
  toggle: (student: Student) => void,
): HTMLElement {
  const box = make("input", { type: "checkbox", onchange: () => current && toggle(current) });
  const label = make("label", {}, key ? make("kbd", {}, key) : "", box, make("span", {}, ...words));
  return make("li", {}, label, make("span", { className: "quiet" }));
}

function signed(points: number): string {
  return points === 0 ? "0" : `${points > 0 ? "−" : "+"}${Math.abs(points)}`;
}
