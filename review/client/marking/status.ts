import { all, find, make } from "../dom.ts";
import { hashOf, type Student } from "./students.ts";

export function setStatus(text: string): void {
  find(".saved").textContent = text;
}

/** Says what failed and for whom, since the TA may have moved on. */
export function report(student: Student, subject: string, message: string): void {
  const link = make("a", { href: hashOf(student) }, student.name ?? student.stem);
  const close: HTMLElement = make("button", { type: "button", onclick: () => line.remove() }, "Dismiss");
  const line: HTMLElement = make("span", {}, link, `: ${message} `, close);
  line.dataset.about = `${subject} ${student.stem}`;
  if (!all("#trouble > *").some((each) => each.isEqualNode(line))) find("#trouble").append(line);
}

export function withdrawReport({ stem }: Student, subject: string): void {
  for (const line of all("#trouble > *")) if (line.dataset.about === `${subject} ${stem}`) line.remove();
}

export function countReports(): number {
  return find("#trouble").childElementCount;
}
