// What is typed into any form outlasts a reload, even one after which the form covers other students or lines.
import { all, find, make, unfold } from "../dom.ts";

const REFUSED = `refused ${location.pathname}`;

type Values = Record<string, string | boolean>;

const fieldsOf = (form: HTMLFormElement): HTMLInputElement[] => all("[name]", form);
const isTicked = ({ type }: HTMLInputElement): boolean => type === "radio" || type === "checkbox";
const nameOf = (field: HTMLInputElement): string =>
  isTicked(field) ? `${field.name}=${field.value}` : field.name;
const valuesAt = (key: string): Values | null => JSON.parse(sessionStorage.getItem(key) ?? "null");

export function draftKey(form: HTMLFormElement): string {
  return `draft ${location.pathname} ${form.dataset.draft}`;
}

export function keepDraft(form: HTMLFormElement): void {
  const values = fieldsOf(form).map((field) => [
    nameOf(field),
    isTicked(field) ? field.checked : field.value,
  ]);
  sessionStorage.setItem(draftKey(form), JSON.stringify(Object.fromEntries(values)));
}

export function dropDraft(form: HTMLFormElement): void {
  for (const key of [draftKey(form), REFUSED]) sessionStorage.removeItem(key);
}

export function noteRefused(form: HTMLFormElement): void {
  sessionStorage.setItem(REFUSED, draftKey(form));
}

export function showDrafts(): void {
  for (const form of document.forms) {
    const values = valuesAt(draftKey(form));
    if (!values) continue;
    for (const field of fieldsOf(form).filter((each) => nameOf(each) in values))
      Object.assign(field, { [isTicked(field) ? "checked" : "value"]: values[nameOf(field)] });
    unfold(form);
  }
  showOrphan();
}

/** Another TA's decision may have done away with the form whose save was refused. */
function showOrphan(): void {
  const refused = sessionStorage.getItem(REFUSED);
  if (!refused || [...document.forms].some((form) => draftKey(form) === refused)) return;
  const texts = Object.values(valuesAt(refused) ?? {}).filter(
    (value) => typeof value === "string" && value !== "",
  );
  const notice = `This was not saved, and its form is gone:\n${texts.join("\n")}`;
  if (texts.length > 0) find("main").prepend(make("p", { className: "panel written" }, notice));
  for (const key of [refused, REFUSED]) sessionStorage.removeItem(key);
}
