import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { InputError } from "../model/errors.ts";
import { knownAs, type Student } from "../model/submission.ts";
import { isHidden } from "./clutter.ts";
import { type Download, type DownloadOptions, type Entry, listed, openDownload } from "./download.ts";
import { compareText } from "./file-names.ts";

export interface Class extends Download {
  /** Throws if a part of the downloads has vanished since they were opened. It would read as missing work. */
  verify(): void;
}

/** Opens downloads as one class. For a student in several, the last one counts. */
export async function openClass(paths: string[], options: DownloadOptions = {}): Promise<Class> {
  const { until, exclude = [] } = options;
  const present = paths.flatMap((path) => pathsIn(path, 2, exclude));
  const downloads: Download[] = [];
  const close = async (): Promise<void> => {
    for (const each of downloads) await each.close();
  };
  try {
    for (const path of paths) {
      // One download may lie inside another, as extensions/ in submissions/.
      const others = paths.filter((other) => other !== path);
      downloads.push(await openDownload(path, { until, exclude: [...exclude, ...others] }));
    }
  } catch (error) {
    await close();
    throw error;
  }
  const entries = joined(downloads);
  const replaced = entries
    .filter(({ earlier }) => earlier)
    .map(({ student, download }) => `${student.id} (${download})`);
  const notes = downloads.flatMap((each, index) =>
    each.notes.map((note) => (paths.length > 1 ? `${paths[index]}: ${note}` : note)),
  );
  if (replaced.length > 0) notes.push(`In several downloads, of which the last counts: ${listed(replaced)}.`);
  const verify = (): void => {
    const gone = present.find((path) => !existsSync(path));
    if (gone)
      throw new InputError(`${gone} vanished during the run, so no result was replaced. Run it again.`);
  };
  return { entries, notes, close, verify };
}

function joined(downloads: Download[]): Entry[] {
  const byId = new Map<string, Entry>();
  for (const { entries } of downloads) {
    const bySiteId = new Map([...byId.values()].map((entry) => [siteKeyOf(entry.student), entry]));
    for (const entry of entries) {
      const siteKey = siteKeyOf(entry.student);
      const former = byId.get(entry.student.id) ?? (siteKey && bySiteId.get(siteKey));
      if (!former) byId.set(entry.student.id, entry);
      else {
        const student = knownAs(former.student, entry.student);
        byId.set(student.id, { ...entry, student, earlier: [...(former.earlier ?? []), former] });
      }
    }
  }
  return [...byId.values()].sort((a, b) => compareText(a.student.id, b.student.id));
}

/** These sites put the name in the id, and a student's name may change between two downloads. */
function siteKeyOf({ site, siteId }: Student): string | undefined {
  return siteId && (site === "canvas" || site === "moodle" || site === "brightspace")
    ? `${site} ${siteId}`
    : undefined;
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
