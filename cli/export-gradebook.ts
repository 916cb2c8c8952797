import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { InputError } from "#grader/model/errors";
import type { Results } from "#grader/model/grade";
import { type FillOptions, fillGradebook } from "#reports/gradebook/fill";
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

/** Writes a filled copy of the instructor's gradebook, and returns what to tell them. */
export async function exportGradebook(results: Results, options: GradebookExport): Promise<string> {
  const { gradebook, dir } = options;
  const filled = fillGradebook(readInput(gradebook), results, options);
  const original = parse(gradebook);
  const output = options.output ?? join(original.dir, `${original.name}-filled${original.ext}`);
  if (existsSync(output) && realpathSync(output) === realpathSync(gradebook)) {
    throw new InputError(
      `--output ${output} is the gradebook itself, which is never changed. Give another name.`,
    );
  }
  const ledger = new ExportLedger(dir);
  const name = basename(output);
  checkOverwrite(output, (bytes) => bytes.equals(filled.bytes) || ledger.has(name, bytes));
  await ledger.add([{ name, bytes: filled.bytes }]);
  await writeOutput(output, filled.bytes);
  return gradebookSummary(filled, output);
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
