import { existsSync, realpathSync } from "node:fs";
import { editionFor } from "#grader/assignments/registry";
import { openSubmission } from "#grader/intake/download";
import { InputError } from "#grader/model/errors";
import type { SimilarityReport } from "#grader/model/similarity";
import { type SourceFile, sourceFile } from "#grader/model/submission";
import { compareWorks } from "#grader/similarity/report";
import { readStarter, starterFiles } from "#grader/similarity/starter";
import { readUsual } from "#grader/similarity/usual";
import { folderLabels, worksAt, worksIn } from "#grader/similarity/works";
import { withLock } from "#grader/store/lock";
import { findingsPath, readFindings } from "#grader/store/results";
import { writeSimilar } from "#grader/store/similar";
import { similarFiles } from "#reports/similar/files";
import { ClassFolder } from "./class-folder.ts";
import { publishFolder } from "./publish.ts";

export interface SimilarOptions {
  /** Earlier terms and public solutions. */
  against: string[];
  /** The folder of the instructor's own starter. */
  starter?: string;
}

/** Compares the class of an output folder, writes the pages for staff there, and links them from the class page. */
export async function findSimilar(outDir: string, options: SimilarOptions): Promise<SimilarityReport> {
  // This says what is missing, before the lock makes a folder of a mistyped name.
  if (!existsSync(findingsPath(outDir))) readFindings(outDir);
  const against = otherFolders(outDir, options.against);
  return withLock(outDir, async () => {
    const folder = new ClassFolder(outDir);
    const results = folder.results();
    const assignment = await editionFor(results.rubric);
    const builtIn = await starterFiles(assignment, results.rubric);
    const starter = await readStarter(builtIn, await ownStarter(options.starter));
    const works = worksIn(results);
    const labels = folderLabels(against);
    for (const [at, path] of against.entries()) {
      const from = labels[at] ?? path;
      for (const work of await worksAt(path, assignment))
        works.push({ ...work, from, label: `${from}/${work.label}` });
    }
    const report = await compareWorks(works, starter, readUsual(assignment.id));
    writeSimilar(outDir, results, report.flaggedCount, similarFiles(report, results));
    await publishFolder(folder);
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
