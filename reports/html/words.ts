import { fileStem } from "#grader/model/file-stem";
import type { Rubric } from "#grader/model/rubric";
import type { Student } from "#grader/model/submission";

const numbers = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });

export function figure(value: number): string {
  return numbers.format(value);
}

export function count(value: number, noun: string): string {
  return `${figure(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function minus(points: number): string {
  return points === 0 ? "0" : `${points > 0 ? "−" : "+"}${figure(Math.abs(points))}`;
}

export function nameOf(student: Student): string {
  return student.name ?? student.id;
}

export function titleOf(rubric: Rubric, lineId: string): string {
  return rubric.lines[lineId]?.title ?? lineId;
}

/** Keeps the time's own zone, so that a page is the same wherever it is made. */
export function timeOf(iso: string): string {
  return iso
    .replace(/T(\d\d:\d\d)[\d:.]*/, " $1 ")
    .replace(/Z$/, "UTC")
    .trim();
}

/** The address of a student's page, from the class page or from another student's. */
export function pageOf(student: Student, folder = "students"): string {
  return `${folder}/${encodeURIComponent(fileStem(student.id))}.html`;
}
