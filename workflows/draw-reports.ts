import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileStem } from "#grader/model/file-stem";
import { hashOf } from "#grader/model/hash";
import type { ClassRecord } from "#grader/model/record";
import type { Results } from "#grader/model/results";
import { codeHash } from "#grader/store/code-hash";
import { inTurn } from "#grader/store/lock";
import { FINDINGS_FILE, RESULTS_FILE, writeClassFile } from "#grader/store/record";
import { markSimilar, similarLink } from "#grader/store/similar";
import { gradesCsv } from "#reports/grades-csv";
import { OUT_OF_DATE } from "#reports/similar/words";
import { ClassFolder } from "./class-folder.ts";

interface Report {
  name: string;
  /** Of all that it is drawn from. */
  hash: string;
  write(path: string): void | Promise<void>;
}

/** The stamp of each report that is on disk. */
type Ledger = Record<string, string>;

/** Brings the reports up to date, and gives the folder as they show it. */
export async function drawReports(known: ClassFolder): Promise<ClassFolder> {
  const { outDir } = known;
  const reports = reportsOf(known);
  const ledger = readLedger(outDir);
  // In a folder of the first release, results.json is the record, and is about to be replaced.
  const hasRecord = existsSync(join(outDir, FINDINGS_FILE));
  const isDrawn =
    reports.length === Object.keys(ledger).length && outdated(outDir, reports, ledger).length === 0;
  if (hasRecord && isDrawn) return known;
  return inTurn(outDir, async () => {
    const folder = known.current();
    const now = folder === known ? reports : reportsOf(folder);
    await draw(outDir, now, existsSync(join(outDir, FINDINGS_FILE)) ? undefined : folder.record);
    return folder;
  });
}

/** Replaces the folder's record, and its reports with it. Hold the folder's lock. */
export function saveRecord(outDir: string, record: ClassRecord): Promise<Results> {
  return inTurn(outDir, async () => {
    const folder = new ClassFolder(outDir, record);
    await draw(outDir, reportsOf(folder), record);
    return folder.results();
  });
}

function reportsOf(folder: ClassFolder): Report[] {
  const results = folder.results();
  const pages = (): Promise<typeof import("#reports/html/pages")> => import("#reports/html/pages");
  const course = hashOf([codeHash(), { ...results, students: [], unmatched: [] }]);
  const students = results.students.map(
    (grade): Report => ({
      name: `students/${fileStem(grade.id)}.html`,
      hash: hashOf([course, grade]),
      write: async (path) => writeFileSync(path, (await pages()).studentPage(grade, results)),
    }),
  );
  const hash = hashOf([course, students.map((each) => each.hash), results.unmatched]);
  const similar = similarLink(folder.outDir, results);
  const [own] = folder.record.named || students.length > 1 ? [] : students;
  return [
    ...students,
    {
      name: "index.html",
      hash: hashOf([hash, similar]),
      write: async (path) => {
        if (similar) markSimilar(folder.outDir, OUT_OF_DATE, similar.isOutdated);
        writeFileSync(path, (await pages()).classPage(results, undefined, similar));
      },
      // One who checks their own work has no class to look at.
      ...(own && { hash: own.hash, write: own.write }),
    },
    { name: "grades.csv", hash, write: (path) => writeFileSync(path, gradesCsv(results)) },
    { name: RESULTS_FILE, hash, write: (path) => writeClassFile(path, results) },
  ];
}

/** All are made beside the old ones first, so a full disk or a kill leaves those whole. */
async function draw(outDir: string, reports: Report[], record?: ClassRecord): Promise<void> {
  const staging = join(outDir, ".cache", "staging");
  const put = (name: string, to = join(outDir, name)): void => renameSync(join(staging, name), to);
  rmSync(staging, { recursive: true, force: true });
  mkdirSync(join(staging, "students"), { recursive: true });
  try {
    const before = readLedger(outDir);
    const due = new Set(outdated(outDir, reports, before));
    for (const { name, write } of due) await write(join(staging, name));
    if (record) writeClassFile(join(staging, FINDINGS_FILE), record);
    const after = Object.fromEntries(
      reports.map((report) => [report.name, stampIn(due.has(report) ? staging : outDir, report)]),
    );
    // Should the moves be cut off, the next command still knows every page, to redraw or remove it.
    writeFileSync(join(staging, "both.json"), JSON.stringify({ ...before, ...after }));
    writeFileSync(join(staging, "after.json"), JSON.stringify(after));
    mkdirSync(join(outDir, "students"), { recursive: true });

    put("both.json", ledgerPath(outDir));
    if (record) put(FINDINGS_FILE);
    for (const { name } of due) put(name);
    for (const name of Object.keys(before)) if (!(name in after)) rmSync(join(outDir, name), { force: true });
    put("after.json", ledgerPath(outDir));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

function outdated(outDir: string, reports: Report[], ledger: Ledger): Report[] {
  return reports.filter((report) => ledger[report.name] !== stampIn(outDir, report));
}

function stampIn(folder: string, { name, hash }: Report): string {
  const info = statSync(join(folder, name), { throwIfNoEntry: false });
  return `${hash} ${info?.size} ${info?.mtimeMs}`;
}

function ledgerPath(outDir: string): string {
  return join(outDir, ".cache", "pages.json");
}

function readLedger(outDir: string): Ledger {
  try {
    const stamps = Object.entries<string>(JSON.parse(readFileSync(ledgerPath(outDir), "utf8")));
    const isReport = /^(students\/[^/]+\.html|index\.html|grades\.csv|results\.json)$/;
    return Object.fromEntries(stamps.filter(([name]) => isReport.test(name)));
  } catch {
    return {};
  }
}
