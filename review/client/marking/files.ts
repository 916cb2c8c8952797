// The file that the TA is reading. It stays the same from student to student, and takes their line comments.
import { all } from "../dom.ts";
import type { Sheet } from "../protocol.ts";
import { current } from "./students.ts";

/** The file of this name or else the first one, and then `further` files on. */
export interface FileChoice {
  name?: string;
  further: number;
}

export let choice: FileChoice = { further: 0 };

export function indexOf({ name = "", further }: FileChoice, { files }: Sheet): number {
  return (Math.max(0, files.indexOf(name)) + further) % Math.max(1, files.length);
}

export function nextFile(): void {
  followScrolling();
  choice = { ...choice, further: choice.further + 1 };
  showFile();
}

export function showFile(): void {
  if (!current?.sheet) return;
  const index = indexOf(choice, current.sheet);
  if (choice.further > 0) choice = { name: current.sheet.files[index], further: 0 };
  const sections = all("#code > section");
  for (const [at, section] of sections.entries()) section.classList.toggle("reading", at === index);
  if (index === 0) scrollTo(0, 0);
  else sections[index]?.scrollIntoView();
}

/** Where the chosen file has been scrolled out of sight, the first one in sight takes its place. */
export function followScrolling(): void {
  if (!current?.sheet) return;
  const inSight = all("#code > section").map((section) => {
    const { top, bottom } = section.getBoundingClientRect();
    return bottom > innerHeight / 8 && top < innerHeight;
  });
  if (inSight.includes(true) && !inSight[indexOf(choice, current.sheet)])
    choice = { name: current.sheet.files[inSight.indexOf(true)], further: 0 };
}
