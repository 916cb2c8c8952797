import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileStem } from "#grader/model/file-stem";
import type { Results } from "#grader/model/results";
import { hashOf } from "#grader/store/cache";
import { codeHash } from "#grader/store/code-hash";
import { FINDINGS_FILE, RESULTS_FILE, writeResults } from "#grader/store/results";
import { similarLink } from "#grader/store/similar";
import { gradesCsv } from "#reports/grades-csv";
import type { ClassFolder } from "./class-folder.ts";

/** For each page that is on disk, a hash of what it was drawn from and its size. */
type Drawn = Record<string, string>;

/** Scores the folder and writes its reports. The findings are written only by what changes them. */
export async function publishFolder(folder: ClassFolder, what?: "with findings"): Promise<Results> {
  const results = folder.results();
  if (!what && !existsSync(join(folder.outDir, FINDINGS_FILE))) folder.keepFindings();
  await publish(folder.outDir, results, what && folder.findings);
  return results;
}

/**
 * Writes the reports. All are made beside the old ones first, so a full disk or a kill leaves those whole.
 * Hold the folder's lock.
 */
export async function publish(outDir: string, results: Results, findings?: Results): Promise<void> {
  const staging = join(outDir, ".cache", "staging");
  const ledger = join(outDir, ".cache", "pages.json");
  rmSync(staging, { recursive: true, force: true });
  mkdirSync(join(staging, "students"), { recursive: true });
  try {
    const before = readLedger(ledger);
    const drawn = await stagePages(results, outDir, staging, before);
    writeFileSync(join(staging, "grades.csv"), gradesCsv(results));
    writeResults(join(staging, RESULTS_FILE), results);
    if (findings) writeResults(join(staging, FINDINGS_FILE), findings);
    // Should the moves be cut off, the next run knows its pages and trusts none of them.
    const pages = Object.keys({ ...before, ...drawn });
    writeFileSync(
      join(staging, "doubted.json"),
      JSON.stringify(Object.fromEntries(pages.map((page) => [page, ""]))),
    );
    writeFileSync(join(staging, "pages.json"), JSON.stringify(drawn));
    mkdirSync(join(outDir, "students"), { recursive: true });

    renameSync(join(staging, "doubted.json"), ledger);
    const students = readdirSync(join(staging, "students")).map((name) => `students/${name}`);
    for (const file of [FINDINGS_FILE, ...students, "index.html", "grades.csv", RESULTS_FILE]) {
      if (existsSync(join(staging, file))) renameSync(join(staging, file), join(outDir, file));
    }
    for (const page of pages) if (!(page in drawn)) rmSync(join(outDir, page), { force: true });
    renameSync(join(staging, "pages.json"), ledger);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

async function stagePages(results: Results, outDir: string, staging: string, before: Drawn): Promise<Drawn> {
  const drawn: Drawn = {};
  const stage = async (page: string, hash: string, draw: (pages: Pages) => string): Promise<void> => {
    const stampIn = (folder: string): string =>
      `${hash} ${statSync(join(folder, page), { throwIfNoEntry: false })?.size}`;
    const isCurrent = before[page] === stampIn(outDir);
    if (!isCurrent) writeFileSync(join(staging, page), draw(await import("#reports/html/pages")));
    drawn[page] = stampIn(isCurrent ? outDir : staging);
  };
  const course = hashOf([codeHash(), { ...results, students: [], unmatched: [] }]);
  for (const grade of results.students) {
    await stage(`students/${fileStem(grade.id)}.html`, hashOf([course, grade]), (pages) =>
      pages.studentPage(grade, results),
    );
  }
  const similar = similarLink(outDir, results);
  await stage("index.html", hashOf([course, drawn, results.unmatched, similar]), (pages) =>
    pages.classPage(results, undefined, similar),
  );
  return drawn;
}

type Pages = typeof import("#reports/html/pages");

function readLedger(path: string): Drawn {
  try {
    const pages = Object.entries<string>(JSON.parse(readFileSync(path, "utf8")));
    return Object.fromEntries(pages.filter(([page]) => /^(students\/)?[^/]+\.html$/.test(page)));
  } catch {
    return {};
  }
}
