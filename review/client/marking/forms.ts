// The forms stay on the page whatever the server answers, so typing is never cut off. Each student has their own drafts.
import { all, blur, clickedLine, field, find } from "../dom.ts";
import type { ListedItem, Step } from "../protocol.ts";
import { draw } from "./draw.ts";
import { choice, followScrolling, indexOf } from "./files.ts";
import { items, keyOf, savedId } from "./items.ts";
import { merge, perform, writeItem } from "./steps.ts";
import { current, type Student } from "./students.ts";

type Values = Record<string, string>;

const formOf = (id: string): HTMLFormElement => find(`form#${id}`);
const [itemForm, editForm, noteForm] = [formOf("item"), formOf("edit"), formOf("note")];
export const commentForm = formOf("comment");
const fileList = find<HTMLSelectElement>("select", commentForm);

/** Shows what was last typed for the current student. */
export function showDrafts(): void {
  closeComment();
  for (const form of [itemForm, editForm, commentForm, noteForm]) showDraft(form);
}

export function startItem(): void {
  field(itemForm, "text").focus();
}

export function startNote(): void {
  field(noteForm, "text").focus();
}

export function startComment(): void {
  followScrolling();
  if (!field(commentForm, "line").value) listFiles();
  field(commentForm, "line").select();
  field(commentForm, "line").focus();
}

/** Takes up a comment that has lost its line. */
export function startPlacing(replaces: string, text: string, file: string): void {
  fill(commentForm, { replaces, text, file });
  keepDraft(commentForm);
  field(commentForm, "line").focus();
}

export function startEditing({ id, text, points }: ListedItem): void {
  fill(editForm, { item: id, text, points: `${points}`, was: JSON.stringify({ text, points }) });
  keepDraft(editForm);
  field(editForm, "text").focus();
}

/** Leaves the field that has the focus. What was typed stays, but editing an item or placing a comment ends. */
export function leaveField(): void {
  if (editForm.contains(document.activeElement)) clear(editForm);
  if (field(commentForm, "replaces").value) clear(commentForm);
  blur();
  closeComment();
  draw();
}

/** Lists the current student's sources, with the one that the TA is reading chosen. */
export function listFiles(chosen?: string): void {
  const sheet = current?.sheet;
  const names = sheet?.files.slice(0, sheet.sources) ?? [];
  const index = chosen && names.includes(chosen) ? names.indexOf(chosen) : sheet && indexOf(choice, sheet);
  fileList.replaceChildren(...names.map((name, at) => new Option(name, name, false, at === index)));
}

function closeComment(): void {
  if (commentForm.closest("#code")) find("#sheet").append(commentForm);
}

function valuesOf(form: HTMLFormElement): Values {
  return Object.fromEntries(all<HTMLInputElement>("[name]", form).map(({ name, value }) => [name, value]));
}

function fill(form: HTMLFormElement, values: Values): void {
  if (form === commentForm) {
    listFiles(values.file);
    field(form, "text").readOnly = !!values.replaces;
  }
  if (form === editForm) {
    const others = items().filter(({ id }) => id !== savedId(values.item ?? ""));
    const options = others.map(({ id, text }) => new Option(`${keyOf(id) ?? ""} ${text}`, id));
    find("select", form).replaceChildren(new Option("No other item", ""), ...options);
    form.hidden = !values.item;
  }
  for (const each of all<HTMLInputElement>("[name]:not([name=file])", form))
    each.value = values[each.name] ?? "";
}

function draftKey(form: HTMLFormElement, student = current): string {
  return `draft ${location.pathname} ${form.id} ${student?.stem}`;
}

function keepDraft(form: HTMLFormElement): void {
  sessionStorage.setItem(draftKey(form), JSON.stringify(valuesOf(form)));
}

function showDraft(form: HTMLFormElement): void {
  fill(form, JSON.parse(sessionStorage.getItem(draftKey(form)) ?? "{}"));
}

function clear(form: HTMLFormElement): void {
  sessionStorage.removeItem(draftKey(form));
  showDraft(form);
}

/** The file that the comment form showed, which a reload must bring back with the rest. */
export function draftedFile(): string | undefined {
  return JSON.parse(sessionStorage.getItem(draftKey(commentForm)) ?? "{}").file;
}

/** Puts a refused form's values back, unless the TA has begun to fill it in again. */
function giveBack(form: HTMLFormElement, student: Student, values: Values): void {
  const key = draftKey(form, student);
  if (sessionStorage.getItem(key) !== null || (student === current && form.contains(document.activeElement)))
    return;
  sessionStorage.setItem(key, JSON.stringify(values));
  if (student === current) showDraft(form);
}

function submit(form: HTMLFormElement, student: Student): void {
  const values = valuesOf(form);
  const { item = "", into, file = "", replaces, was = "{}" } = values;
  const [text, points, reading] = [(values.text ?? "").trim(), Number(values.points), choice];
  const refused = (): void => giveBack(form, student, values);
  const send = (step: () => Step): void =>
    perform(student, { subject: form.id, text, steps: () => [step()], refused });
  clear(form);
  leaveField();
  if (form === itemForm) writeItem(student, text, points, refused);
  else if (form === noteForm) send(() => ({ kind: "staff-note", text }));
  else if (form === commentForm)
    send(() => ({
      kind: "line-comment",
      // With no file listed, the comment was typed before the sheet came.
      file: !student.sheet ? 0 : file ? student.sheet.files.indexOf(file) : indexOf(reading, student.sheet),
      line: Number(values.line),
      text,
      replaces: replaces || undefined,
    }));
  else if (into) merge(student, item, into);
  else {
    // Only what was changed is sent, so that another TA's change to the other field stands.
    const before: Partial<ListedItem> = JSON.parse(was);
    const change = { ...(text !== before.text && { text }), ...(points !== before.points && { points }) };
    if (Object.keys(change).length > 0) send(() => ({ kind: "item", item: savedId(item), ...change }));
  }
}

addEventListener("submit", (event) => {
  event.preventDefault();
  if (current && event.target instanceof HTMLFormElement) submit(event.target, current);
});

addEventListener("input", ({ target }) => {
  const form = target instanceof Element && target.closest("form");
  if (form) keepDraft(form);
});

find("[data-cancel]", editForm).addEventListener("click", () => clear(editForm));

// A click on a line's number brings the form to that line.
addEventListener("click", (event) => {
  const clicked = clickedLine(event);
  if (!clicked) return;
  listFiles(current?.sheet?.files[clicked.file]);
  field(commentForm, "line").value = `${clicked.line}`;
  clicked.row.after(commentForm);
  field(commentForm, "text").focus();
});
