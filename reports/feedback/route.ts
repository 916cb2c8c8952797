import type { Result, Results } from "#grader/model/results";
import type { Match } from "../gradebook/match.ts";
import { studentPage } from "../html/pages.ts";
import { ownPart } from "./own-part.ts";

export const PAGE = "report.html";

export interface ZipEntry {
  path: string;
  bytes: Buffer;
}

/** What goes into the zip for one grade. `caveat` says why that is nothing, or what to know about it. */
export interface Parcel {
  entries: ZipEntry[];
  caveat?: string;
  /** It reaches the student in a partner's parcel. */
  isSent?: boolean;
}

/** How feedback reaches the students of one kind of download. */
export interface Route {
  /** Whom the zip is for. */
  title: string;
  parcelFor(grade: Result): Parcel | Promise<Parcel>;
  /** What the zip holds for the instructor, once every parcel is made. */
  index?(): ZipEntry;
  /** What else the instructor should know. */
  note?: string;
  /** What to do with the zip at this path. */
  steps(path: string): string[];
}

/** The class, and who its students are in the gradebook that was given. */
export interface Recipients {
  results: Results;
  gradebook?: { site: { id: string }; matches: Match[] };
}

export function pageFor(grade: Result, results: Results): Buffer {
  const { version, assignment, grader, compiler, sandbox, rubric } = results;
  const course = { version, assignment, grader, compiler, sandbox, rubric, mazes: [], students: [] };
  return Buffer.from(studentPage(ownPart(grade), course));
}

export function undeliverable(caveat: string): Parcel {
  return { entries: [], caveat };
}

export const OLD_RESULTS = "these results lack the download's names; grade the download again";
