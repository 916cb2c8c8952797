import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Assignment } from "#grader/assignments/assignment";
import { submissionFor } from "#grader/course/detect";
import { isHidden } from "#grader/intake/clutter";
import { type Download, type Entry, openDownload } from "#grader/intake/download";
import { type Keep, OtherFiles } from "#grader/intake/other-files";
import { HostError, InputError } from "#grader/model/errors";
import type { Work } from "#grader/model/handed-in";
import type { NamedDownload, Version } from "#grader/model/record";
import type { Student } from "#grader/model/submission";
import { uploadKey } from "#grader/scoring/fingerprint";
import { storedPath, typedPath } from "./named.ts";

/** One download as it is now. */
export interface Reading {
  path: string;
  /** False where only some of its students were looked for. */
  isWhole: boolean;
  arrivals: Arrival[];
}

export type Arrival = Version & { student: Student };

export interface OpenDownloads {
  entries: Entry[];
  notes: string[];
  read(assignment: Assignment, keep?: Keep): Promise<Reading[]>;
  close(): Promise<void>;
}

/** Opens the downloads at `paths`, each up to the cut-offs that `known` gives it. With `only`, for one student. */
export async function openDownloads(
  outDir: string,
  paths: string[],
  known: NamedDownload[],
  only?: string,
): Promise<OpenDownloads> {
  const opened: Download[] = [];
  const notes: string[] = [];
  const close = async (): Promise<void> => {
    for (const each of opened) await each.close();
  };
  const parts = paths.map((typed) => {
    const path = storedPath(outDir, typed);
    const named = known.filter((each) => each.path === path);
    // One download may lie inside another, as extensions/ in submissions/.
    const others = known.filter((each) => each.path !== path).map((each) => typedPath(outDir, each.path));
    return {
      typed,
      path,
      named,
      exclude: [outDir, ...others],
      found: new Map<string, [Entry, NamedDownload]>(),
    };
  });
  const present = parts.flatMap(({ typed, exclude }) => pathsIn(typed, 2, exclude));
  try {
    for (const { typed, named, exclude, found } of parts) {
      for (const from of named) {
        const download = await openDownload(typed, { until: from.until, exclude });
        opened.push(download);
        if (from.only === undefined || named.length === 1)
          notes.push(...download.notes.map((note) => (paths.length > 1 ? `${typed}: ${note}` : note)));
        for (const entry of download.entries) {
          const { id } = entry.student;
          const isMeant = from.only === undefined ? !found.has(id) : from.only === id;
          if (isMeant && (only ?? id) === id) found.set(id, [entry, from]);
        }
      }
    }
    if (only !== undefined && parts.every(({ found }) => found.size === 0)) {
      const some = opened.flatMap(({ entries }) => entries.map(({ student }) => student.id)).slice(0, 5);
      throw new InputError(`No student has the id "${only}". The ids look like ${some.join(", ")}.`);
    }
  } catch (error) {
    await close();
    throw error;
  }
  const read = async (assignment: Assignment, keep?: Keep): Promise<Reading[]> => {
    const readings: Reading[] = [];
    for (const { path, named, found } of parts) {
      const arrivals: Arrival[] = [];
      for (const [entry, from] of found.values())
        arrivals.push(await arrivalOf(assignment, entry, from, keep));
      readings.push({ path, isWhole: only === undefined && named.some((each) => !each.only), arrivals });
    }
    // What vanished meanwhile would read as missing work.
    const gone = present.find((path) => !existsSync(path));
    if (gone)
      throw new InputError(`${gone} vanished during the run, so no result was replaced. Run it again.`);
    return readings;
  };
  return {
    entries: parts.flatMap(({ found }) => [...found.values()].map(([entry]) => entry)),
    notes,
    read,
    close,
  };
}

export async function readWork(assignment: Assignment, entry: Entry, keep?: Keep): Promise<Work> {
  const others = new OtherFiles(keep);
  const upload = await entry.load(others);
  const submission = await submissionFor(assignment, entry.student, upload);
  for (const { path, bytes } of upload.files.filter((file) =>
    submission.ignored.some((each) => each.path === file.path),
  ))
    await others.add({ size: bytes.length, read: async () => bytes }, path);
  const hasFiles = submission.sources.length > 0 || submission.problem?.candidates !== undefined;
  const digest = hasFiles ? undefined : await entry.digest?.();
  return { ...submission, download: entry.download, digest, ...others.listed };
}

async function arrivalOf(
  assignment: Assignment,
  entry: Entry,
  from: NamedDownload,
  keep?: Keep,
): Promise<Arrival> {
  const { student, ...upload } = await readWork(assignment, entry, keep);
  // A network folder that was away for a moment leaves no other trace than work that seems to be missing.
  if (upload.sources.length === 0 && uploadKey(await readWork(assignment, entry)) !== uploadKey(upload))
    throw new HostError(
      `The files of ${student.id} changed during the run, so no result was replaced. Run it again.`,
    );
  // The bytes outlast a change in which files are graded; the key outlasts a change in the clutter.
  const hashes = [uploadKey(upload), (await entry.digest?.()) ?? []].flat();
  return { student, from, hashes, upload };
}

function pathsIn(path: string, depth: number, exclude: string[]): string[] {
  if (!existsSync(path) || exclude.some((each) => resolve(each) === resolve(path))) return [];
  try {
    const names = depth > 0 ? readdirSync(path).filter((name) => !isHidden(name)) : [];
    return [path, ...names.flatMap((name) => pathsIn(join(path, name), depth - 1, exclude))];
  } catch {
    // A file, or a folder that its student's row will report as unreadable.
    return [path];
  }
}
