import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { hashOf } from "../model/hash.ts";
import type { Results } from "../model/results.ts";
import { type SimilarLink, SimilarSummary } from "../model/similarity.ts";

const PAIRS = "similar";
const SUMMARY = `${PAIRS}/summary.json`;
const OVERVIEW = "similar.html";
const TOP = ["similar.csv", OVERVIEW];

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

/** Puts a notice at the top of every page of the comparison, or takes it away. The overview is the last to change. */
export function markSimilar(outDir: string, notice: string, isWanted: boolean): void {
  const overview = join(outDir, OVERVIEW);
  if (!existsSync(overview) || readFileSync(overview, "utf8").includes(notice) === isWanted) return;
  const pairs = readdirSync(join(outDir, PAIRS)).filter((name) => name.endsWith(".html"));
  for (const path of [...pairs.map((name) => join(outDir, PAIRS, name)), overview]) {
    const page = readFileSync(path, "utf8").replace(notice, "");
    writeFileAtomic.sync(path, isWanted ? page.replace("<main>", `<main>${notice}`) : page, { fsync: false });
  }
}

/** Of all that the pages say about the class. What TAs decide on a line is no part of it. */
function workOf({ students }: Results): string {
  return hashOf(
    students.map(({ id, fingerprint, chosen, submittedAt, lines }) => [
      [id, fingerprint, chosen, submittedAt],
      lines.flatMap(({ id, found, mistake }) => (found === "fail" && mistake ? [id, mistake] : [])),
    ]),
  );
}
