import { existsSync, realpathSync } from "node:fs";
import { editionFor } from "#grader/assignments/registry";
import { openSubmission } from "#grader/intake/download";
import { InputError } from "#grader/model/errors";
import { hashOf } from "#grader/model/hash";
import type { SimilarityReport } from "#grader/model/similarity";
import { type SourceFile, sourceFile } from "#grader/model/submission";
import { compareWorks } from "#grader/similarity/report";
import { starterFiles } from "#grader/similarity/starter";
import { folderLabels, worksAt, worksIn } from "#grader/similarity/works";
import { withLock } from "#grader/store/lock";
import { recordPath } from "#grader/store/record";
import { writeSimilar } from "#grader/store/similar";
import { similarFiles } from "#reports/similar/files";
import { ClassFolder } from "./class-folder.ts";
import { drawReports, saveRecord } from "./draw-reports.ts";
import { rememberedPath, storedPath } from "./named.ts";
import { openFolder } from "./open-folder.ts";

export interface SimilarOptions {
  /** Earlier terms and public solutions. Left out, they are those of the last run. */
  against?: string[];
  /** The folder of the instructor's own starter. */
  starter?: string;
  /** The course repo's, which serves where no other was ever named. */
  repoStarter?: string;
}

/** Compares the class of an output folder, writes the pages for staff there, and links them from the class page. */
export async function findSimilar(outDir: string, options: SimilarOptions): Promise<SimilarityReport> {
  const opened = await openFolder(outDir);
  return withLock(outDir, async () => {
    const folder = opened.current();
    const { named } = folder.record;
    const remembered = (path: string): string =>
      rememberedPath(outDir, path, "name others with --against or --starter, or give --no-against");
    const against = otherFolders(outDir, options.against ?? (named?.against ?? []).map(remembered));
    const own = options.starter ?? (named?.starter ? remembered(named.starter) : options.repoStarter);
    const results = folder.results();
    const assignment = await editionFor(results.rubric);
    const starter = [...(await starterFiles(assignment, results.rubric)), ...(await ownStarter(own))];
    const works = worksIn(results);
    const labels = folderLabels(against);
    for (const [at, path] of against.entries()) {
      const from = labels[at] ?? path;
      for (const work of await worksAt(
        path,
        assignment,
        existsSync(recordPath(path)) ? new ClassFolder(path).results() : undefined,
      ))
        works.push({ ...work, from, label: `${from}/${work.label}` });
    }
    const report = await compareWorks(works, starter);
    writeSimilar(outDir, results, report.counts.flagged, similarFiles(report, results, new Date()));
    const now = named && {
      ...named,
      against: against.map((path) => storedPath(outDir, path)),
      starter: own && storedPath(outDir, own),
    };
    // Only a change rewrites the record, which TAs share.
    const isSame =
      hashOf([now?.against ?? [], now?.starter]) === hashOf([named?.against ?? [], named?.starter]);
    await (isSame ? drawReports(folder) : saveRecord(outDir, { ...folder.record, named: now }));
    return report;
  });
}

/** Each folder once. */
function otherFolders(outDir: string, paths: string[]): string[] {
  const byPlace = new Map(paths.map((path) => [existsSync(path) ? realpathSync(path) : path, path]));
  if (byPlace.has(realpathSync(outDir)))
    throw new InputError(
      `${outDir} is always compared with itself. Give --against an earlier term or public solutions.`,
    );
  return [...byPlace.values()];
}

async function ownStarter(path: string | undefined): Promise<SourceFile[]> {
  if (path === undefined) return [];
  const { files } = (await openSubmission(path)).upload;
  if (files.length === 0)
    throw new InputError(`${path} holds no C++ files. Give --starter the folder that students start from.`);
  return files.map(({ name, path, bytes }) => sourceFile(name, path, bytes));
}
