import { existsSync, lstatSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "#grader/model/errors";
import { fileStem } from "#grader/model/file-stem";
import type { Result, Results } from "#grader/model/results";
import { bytesOf, type SourceFile } from "#grader/model/submission";
import { plainLine } from "#reports/plain-text";
import { ExportLedger } from "./export-ledger.ts";
import { writeOutput, writing } from "./output-file.ts";

/** Writes a folder of graded files for each student, for a similarity checker. Returns what to tell the user. */
export async function exportSources({ students }: Results, folder: string): Promise<string> {
  const ledger = new ExportLedger(folder);
  const earlier = writing(folder, () => earlierExport(folder, ledger));
  const withFiles = students.filter((grade) => ownSources(grade).length > 0);
  const taken = withFiles
    .map(({ id }) => fileStem(id))
    .find((name) => existsSync(join(folder, name)) && !earlier.has(name));
  if (taken) {
    throw new InputError(
      `${join(folder, taken)} is not as an earlier export left it. Move it, or write somewhere else.`,
    );
  }
  const files = withFiles.flatMap((grade) =>
    ownSources(grade).map((source) => ({
      name: join(fileStem(grade.id), basename(source.name)),
      bytes: bytesOf(source),
    })),
  );
  await ledger.add(files);
  // A file that a student has since renamed would otherwise be checked twice.
  const current = new Set(files.flatMap(({ name }) => [dirname(name), name]));
  for (const [student, names] of earlier) {
    const gone = (names.length > 0 ? [...names, student] : []).filter((name) => !current.has(name));
    for (const name of gone) writing(folder, () => rmSync(join(folder, name), { recursive: true }));
  }
  for (const { name, bytes } of files) await writeOutput(join(folder, name), bytes);

  const without = students.filter((grade) => ownSources(grade).length === 0).map(({ id }) => id);
  const lines = [
    `Wrote the graded files of ${withFiles.length} of ${students.length} students to ${folder}.`,
  ];
  if (without.length > 0) lines.push(`No graded files: ${without.join(", ")}.`);
  return lines.map(plainLine).join("\n");
}

/** A repaired copy is not the student's work, unless it is the version that a TA picked out of several. */
function ownSources({ sources, chosen }: Result): SourceFile[] {
  return sources.length > 0 ? sources : (chosen ?? []);
}

/** The folders that hold nothing but exported files, unchanged, each with its files. */
function earlierExport(folder: string, ledger: ExportLedger): Map<string, string[]> {
  const isOurs = (name: string): boolean => {
    if (!lstatSync(join(folder, name)).isFile()) return false;
    const bytes = readFileSync(join(folder, name));
    // A killed export leaves the file that it was writing under its name and a number.
    const meant = name.replace(/\.\d+$/, "");
    return ledger.has(meant, bytes) || (meant !== name && bytes.length === 0);
  };
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const earlier = new Map<string, string[]>();
  for (const { name: student } of entries.filter((entry) => entry.isDirectory())) {
    const names = readdirSync(join(folder, student)).map((name) => join(student, name));
    if (names.every(isOurs)) earlier.set(student, names);
  }
  return earlier;
}
