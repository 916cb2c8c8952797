import { existsSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { InputError } from "#grader/model/errors";
import type { ClassRecord, NamedDownload } from "#grader/model/record";

/** A path as the record holds it. */
export function storedPath(outDir: string, typed: string): string {
  return relative(outDir, typed).replaceAll(sep, "/");
}

/** A path of the record as the user would type it here. */
export function typedPath(outDir: string, stored: string): string {
  return relative(".", resolve(outDir, stored)) || ".";
}

/** The same, for a path that must still be there. */
export function rememberedPath(outDir: string, stored: string, advice: string): string {
  const path = typedPath(outDir, stored);
  if (existsSync(path)) return path;
  throw new InputError(
    `${path} has vanished, and ${join(outDir, "/")} is graded with it. Put it back, or ${advice}.`,
  );
}

/** What a run reads if it names no download. One that holds no work that counts may be gone. */
export function rememberedDownloads(
  outDir: string,
  record: ClassRecord | undefined,
  only?: string,
): string[] {
  if (!record?.named) throw new InputError("Give a folder of submissions, as in `grade submissions/`.");
  const students = record.students.filter(({ student }) => (only ?? student.id) === student.id);
  const counting = new Set(students.map(({ from }) => from.path));
  return [...new Set(record.named.downloads.map(({ path }) => path))]
    .filter((path) => counting.has(path) || (only === undefined && existsSync(resolve(outDir, path))))
    .map((path) =>
      rememberedPath(outDir, path, "name the downloads to read; everyone else keeps their work"),
    );
}

/** The remembered downloads, once a run has named this one. One that is named without an `until` keeps its own. */
export function withDownload(outDir: string, known: NamedDownload[], named: NamedDownload): NamedDownload[] {
  const { path, only } = named;
  const at = (place: string, id?: string): NamedDownload | undefined =>
    known.find((each) => each.path === place && each.only === id);
  const movedFrom = known.find(
    (each) => basename(each.path) === basename(path) && !existsSync(resolve(outDir, each.path)),
  )?.path;
  const former = at(path, only) ?? at(path) ?? at(movedFrom ?? path, only);
  const now = { ...named, until: named.until ?? former?.until };
  if (former?.path === path && former.until === now.until) return known;
  // A student's own cut-off ends once the class's has passed it.
  const isOvertaken = (each: NamedDownload): boolean =>
    only === undefined && Date.parse(each.until ?? "") < Date.parse(named.until ?? "");
  return [...known.filter((each) => each.path !== path || (each.only !== only && !isOvertaken(each))), now];
}
