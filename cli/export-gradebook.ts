import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { InputError } from "#grader/model/errors";
import type { Results } from "#grader/model/results";
import { type FilledGradebook, type FillOptions, fillGradebook } from "#reports/gradebook/fill";
import { gradebookSummary } from "#reports/gradebook/summary";
import { ExportLedger } from "./export-ledger.ts";
import { checkOverwrite, writeOutput } from "./output-file.ts";

const MAX_MB = 20;

export interface GradebookExport extends FillOptions {
  gradebook: string;
  output?: string;
  /** The folder of results, which remembers the copies made from it. */
  dir: string;
}

/** Writes a filled copy of the instructor's gradebook, and beside it the file to import. */
export async function exportGradebook(
  results: Results,
  options: GradebookExport,
): Promise<{ filled: FilledGradebook; report: string; steps: string[] }> {
  const { gradebook, dir } = options;
  const filled = fillGradebook(readInput(gradebook), results, options);
  const original = parse(gradebook);
  const copy = options.output ?? join(original.dir, `${original.name}-filled${original.ext}`);
  const upload = join(dirname(copy), `${parse(copy).name.replace(/-filled$/, "")}-upload.csv`);
  const files = [
    { path: copy, name: basename(copy), bytes: filled.bytes },
    { path: upload, name: basename(upload), bytes: filled.upload.bytes },
  ];
  const ledger = new ExportLedger(dir);
  for (const { path, name, bytes } of files) {
    if (existsSync(path) && realpathSync(path) === realpathSync(gradebook)) {
      throw new InputError(
        `${path} is the gradebook itself, which is never changed. Give --output another name.`,
      );
    }
    checkOverwrite(path, (found) => found.equals(bytes) || ledger.has(name, found));
  }
  await ledger.add(files);
  for (const { path, bytes } of files) await writeOutput(path, bytes);
  const steps = filled.filled > 0 ? [filled.site.importing(upload)] : [];
  return { filled, report: gradebookSummary(filled, { copy, upload }), steps };
}

function readInput(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= MAX_MB * 1024 * 1024) return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(
      `Cannot read ${path} (${code}). Give the gradebook that you exported from the course site.`,
    );
  }
  throw new InputError(
    `${path} is not a gradebook. Give the course site's CSV file, of at most ${MAX_MB} MB.`,
  );
}
