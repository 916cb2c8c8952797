import { isArchive } from "#grader/model/file-names";
import { textOf } from "../../model/submission.ts";
import { isSpare } from "../clutter.ts";
import type { UploadFile } from "../upload.ts";

/** Lower is better. */
export type Rank = (file: UploadFile) => number;

/** Keeps the files that do best on each rank in turn, and one of each content. Two left is an ambiguity. */
export function prefer(files: UploadFile[], ranks: Rank[]): UploadFile[] {
  if (files.length < 2) return files;
  let best = files;
  for (const rank of ranks) {
    const ranked = best.map(rank);
    const lowest = Math.min(...ranked);
    best = best.filter((_, index) => ranked[index] === lowest);
  }
  const folders = new Set(best.map((file) => stepsOf(file).join("/")));
  const outermost = best.filter((file) =>
    stepsOf(file).every((_, depth, steps) => !folders.has(steps.slice(0, depth).join("/"))),
  );
  const shortestFirst = outermost.toSorted((a, b) => a.path.length - b.path.length);
  const byContent = new Map<string, UploadFile>();
  for (const file of shortestFirst) {
    // Equal copies in two folders both stay, since the files beside them may differ.
    const key = `${stepsOf(file).join("/")}\0${contentOf(file)}`;
    if (!byContent.has(key)) byContent.set(key, file);
  }
  return [...byContent.values()];
}

/** Copies that differ only in line ends or in blanks at the end are the same work. */
export function contentOf(file: UploadFile): string {
  return textOf(file.bytes).replaceAll("\r\n", "\n").trimEnd();
}

export const newest: Rank = (file) => file.age ?? 0;

export const notSpare: Rank = (file) => file.path.split("/").filter(isSpare).length;

export const notEmpty: Rank = (file) => Number(contentOf(file) === "");

/** An archive beside the files that it was made from is the spare. */
export const notPacked: Rank = (file) => stepsOf(file).filter(isArchive).length;

/** Keeps a folder's files together, and a project's `src` with its own `include`. */
export function near(chosen: UploadFile[]): Rank {
  return (file) => {
    const steps = stepsOf(file);
    const shared = chosen.map((other) => {
      const otherSteps = [...stepsOf(other), "/"];
      const parting = [...steps, "/"].findIndex((step, depth) => step !== otherSteps[depth]);
      return parting === -1 ? otherSteps.length : parting;
    });
    return -Math.max(0, ...shared);
  };
}

function stepsOf(file: UploadFile): string[] {
  return file.path.split("/").slice(0, -1);
}
