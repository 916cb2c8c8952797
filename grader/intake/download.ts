import { existsSync, realpathSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { hasZone } from "../model/deadline.ts";
import { InputError } from "../model/errors.ts";
import { archiveStem, compareText, isArchive, isCpp, originalName } from "../model/file-names.ts";
import type { Student } from "../model/submission.ts";
import { type Entry, entryOf } from "./attempts.ts";
import { type Layout, readLayout } from "./layout.ts";
import { refusalFor } from "./limits.ts";
import type { HandIn } from "./sites/site.ts";
import { type Archive, openArchive, roomForClass } from "./unpack/archive.ts";
import { diskItem } from "./unpack/disk.ts";
import type { File, Folder } from "./unpack/tree.ts";
import { type IsTooLate, parseUntil } from "./until.ts";
import { readUpload, type Upload } from "./upload.ts";

export type { Entry } from "./attempts.ts";
export type { Upload, UploadFile } from "./upload.ts";

export interface Download {
  /** Sorted by id. */
  entries: Entry[];
  /** Remarks on the whole class. They may quote file names, which students choose. */
  notes: string[];
  close(): Promise<void>;
}

export interface DownloadOptions {
  /** Leaves out later attempts. */
  until?: string;
  /** Folders that are not part of the class. */
  exclude?: string[];
}

/** Opens a course site's download, or a folder or archive with one entry for each student. */
export async function openDownload(path: string, options: DownloadOptions = {}): Promise<Download> {
  const download = await openItem(itemAt(path, options.exclude ?? [], 2), path, options.until);
  const timed = download.entries.filter(({ student }) => student.submittedAt);
  if (timed.length === 0 || !timed.every(({ isCutOff }) => isCutOff)) return download;
  await download.close();
  const [example] = timed.map(({ student }) => student.submittedAt).sort();
  throw new InputError(
    `--until ${options.until} leaves out every attempt in ${path}, such as one of ${example}. Check its year, month and day.`,
  );
}

async function openItem(item: File | Folder, path: string, until?: string): Promise<Download> {
  const isTooLate = until === undefined ? undefined : parseUntil(until);
  const inner: Download[] = [];
  let archive: Archive | undefined;
  const close = async (): Promise<void> => {
    for (const each of inner) await each.close();
    archive?.close();
  };
  try {
    if (item.kind === "file" && isCpp(originalName(item.name))) throw oneSubmission(path);
    archive =
      item.kind === "file" ? await openArchive(item, roomForClass()) : { root: item, close: () => {} };
    const layout = await readLayout(archive.root);
    if (!layout) throw oneSubmission(path);
    for (const each of layout.downloads) {
      if (each.kind !== "unreadable") inner.push(await openItem(each, join(path, each.name), until));
    }
    if (layout.handIns.length + inner.length === 0) throw noSubmissions(path, layout);
    const own = byStudent(layout.handIns).map((each) => ({
      ...entryOf(each, isTooLate),
      download: item.name,
    }));
    const timed = until && isTooLate && own.length > 0 ? untilNotes(layout, own, until, isTooLate) : [];
    return {
      entries: sideBySide([...own, ...inner.flatMap(({ entries }) => entries)], path),
      notes: [...strayNotes(layout), ...timed, ...inner.flatMap(({ notes }) => notes)],
      close,
    };
  } catch (error) {
    await close();
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${path}: ${refusalFor(error).message} Download it again, or unpack it and give the folder.`,
    );
  }
}

/** Opens one student's folder, archive or single source file. */
export async function openSubmission(
  path: string,
  exclude: string[] = [],
): Promise<{ student: Student; upload: Upload }> {
  const item = itemAt(path, exclude, 1);
  const id = item.kind === "file" && isArchive(item.name) ? archiveStem(item.name) : item.name;
  return { student: { id }, upload: await readUpload([{ item, path: "", age: 0 }]) };
}

function itemAt(path: string, exclude: string[], linkDepth: number): File | Folder {
  if (!existsSync(path)) throw new InputError(`${path} does not exist. Give a folder or an archive.`);
  const real = exclude.filter((folder) => existsSync(folder)).map((folder) => realpathSync(folder));
  const item = diskItem(basename(resolve(path)), Buffer.from(resolve(path)), { exclude: real, linkDepth });
  if (item.kind === "unreadable")
    throw new InputError(`${path}: ${item.refusal.message} Give a folder or an archive.`);
  return item;
}

/** Downloads in one folder have no order, so nothing says which of a student's two counts. */
function sideBySide(entries: Entry[], path: string): Entry[] {
  const sorted = entries.toSorted((a, b) => compareText(a.student.id, b.student.id));
  const at = sorted.findIndex(({ student }, index) => student.id === sorted[index + 1]?.student.id);
  const [first, second] = at < 0 ? [] : sorted.slice(at);
  if (!first || !second) return sorted;
  throw new InputError(
    `${path} holds several downloads, and ${first.student.id} is in both ${first.download} and ${second.download}. Name each download in the command; the last one counts.`,
  );
}

function noSubmissions(path: string, { strays }: Layout): InputError {
  const packed = strays.find(isArchive);
  const advice = packed
    ? `If ${JSON.stringify(packed)} is the download, give that file.`
    : "Give a course site's download, or a folder with a folder or archive for each student.";
  return new InputError(`${path} holds no submissions. ${advice}`);
}

export class OneSubmission extends InputError {}

function oneSubmission(path: string): InputError {
  return new OneSubmission(`${path} is one submission, not a class. Use "grade check ${path}".`);
}

function byStudent(handIns: HandIn[]): [HandIn, ...HandIn[]][] {
  const groups = new Map<string, [HandIn, ...HandIn[]]>();
  for (const handIn of handIns) {
    if (!groups.get(handIn.student.id)?.push(handIn)) groups.set(handIn.student.id, [handIn]);
  }
  return [...groups].sort(([a], [b]) => compareText(a, b)).map(([, group]) => group);
}

function strayNotes({ strays }: Layout): string[] {
  return strays.length === 0 ? [] : [`Not part of any submission: ${listed(strays)}.`];
}

function untilNotes({ handIns }: Layout, entries: Entry[], until: string, isTooLate: IsTooLate): string[] {
  const timed = handIns.flatMap(({ student: { id, submittedAt } }) =>
    submittedAt ? { id, submittedAt } : [],
  );
  if (timed.length === 0)
    return ["--until left nothing out: this download does not say when work was handed in."];
  const notes = [];
  const late = new Set(timed.filter(({ submittedAt }) => isTooLate(submittedAt)).map(({ id }) => id));
  if (late.size > 0) notes.push(`--until left out attempts by ${listed([...late].sort())}.`);
  const emptied = entries.filter(({ isCutOff }) => isCutOff).map(({ student }) => student.id);
  if (emptied.length > 0) notes.push(`--until left nothing to grade for ${listed(emptied)}.`);
  if (!hasZone(until) && timed.some(({ submittedAt }) => hasZone(submittedAt))) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    notes.push(
      `--until was read in this computer's time zone, ${timeZone}. End it with an offset such as -08:00 for another.`,
    );
  }
  return notes;
}

export function listed(names: string[]): string {
  const more = names.length - 10;
  return names.slice(0, 10).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
