import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { hashOf } from "../model/hash.ts";
import type { Results } from "../model/results.ts";
import { type SimilarLink, SimilarSummary } from "../model/similarity.ts";

const PAIRS = "similar";
const SUMMARY = `${PAIRS}/summary.json`;
const TOP = ["similar.csv", "similar.html"];

/** True for the path of a comparison's page or table within an output folder. */
export function isSimilarFile(path: string): boolean {
  return TOP.includes(path) || /^similar\/[0-9a-f]{16}\.html$/.test(path);
}

/** Replaces an earlier comparison, once all of the new one is on the disk. Hold the folder's lock. */
export function writeSimilar(
  outDir: string,
  results: Results,
  flagged: number,
  files: Iterable<[string, string]>,
): void {
  const staging = join(outDir, ".cache", "staging");
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(staging, path)), { recursive: true });
    writeFileSync(join(staging, path), text);
  };
  rmSync(staging, { recursive: true, force: true });
  try {
    for (const [path, text] of files) write(path, text);
    const summary: SimilarSummary = { version: 1, work: workOf(results), flagged };
    write(SUMMARY, `${JSON.stringify(summary)}\n`);
    rmSync(join(outDir, PAIRS), { recursive: true, force: true });
    for (const name of [...TOP, PAIRS]) renameSync(join(staging, name), join(outDir, name));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Undefined where the folder holds no comparison. */
export function similarLink(outDir: string, results: Results): SimilarLink | undefined {
  try {
    const { work, flagged } = SimilarSummary.parse(JSON.parse(readFileSync(join(outDir, SUMMARY), "utf8")));
    return { flagged, isOutdated: work !== workOf(results) };
  } catch {
    return undefined;
  }
}

function workOf({ students }: Results): string {
  return hashOf(students.map(({ id, fingerprint, chosen }) => [id, fingerprint, chosen]));
}
