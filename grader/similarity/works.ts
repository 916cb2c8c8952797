import { basename, resolve } from "node:path";
import type { Assignment } from "../assignments/assignment.ts";
import { submissionFor } from "../course/detect.ts";
import { OneSubmission, openDownload, openSubmission } from "../intake/download.ts";
import { InputError } from "../model/errors.ts";
import { isGraded, type Result, type Results } from "../model/results.ts";
import type { Work } from "../model/similarity.ts";
import type { SourceFile, Student, Submission } from "../model/submission.ts";

/** Every student's work. One without files for the assignment has no sources. */
export function worksIn({ students, rubric }: Results): Work[] {
  return students.map((grade) => {
    const { id, name, site, siteId, email, submittedAt } = grade;
    const mistakes = grade.lines.flatMap(({ id, found, mistake }) =>
      found === "fail" && mistake && !rubric.lines[id]?.due
        ? { title: rubric.lines[id]?.title ?? id, mistake }
        : [],
    );
    return {
      label: id,
      students: [{ id, name, site, siteId, email, submittedAt }],
      sources: sourcesOf(grade),
      mistakes: isGraded(grade) ? mistakes : undefined,
    };
  });
}

/** The work in an output folder's `results`, a download, a folder of submissions, or one solution's folder. */
export async function worksAt(path: string, assignment: Assignment, results?: Results): Promise<Work[]> {
  const works = results ? gradedWorks(results, assignment) : await ungradedWorks(path, assignment);
  if (!works.some(({ sources }) => sources.length > 0))
    throw new InputError(
      `${path} holds no ${assignment.name} solution. Give a download, a folder of submissions or an output folder.`,
    );
  return works;
}

/** The folders' own names, or their paths as given where two names are the same. */
export function folderLabels(paths: string[]): string[] {
  const names = paths.map((path) => basename(resolve(path)));
  return new Set(names).size === names.length ? names : paths.map((path) => path.replace(/[/\\]+$/, ""));
}

function gradedWorks(results: Results, assignment: Assignment): Work[] {
  return results.assignment === assignment.id ? worksIn(results) : [];
}

async function ungradedWorks(path: string, assignment: Assignment): Promise<Work[]> {
  const workOf = (student: Student, submission: Submission): Work => ({
    label: student.id,
    students: [student],
    sources: sourcesOf(submission),
  });
  const download = await openDownload(path).catch((error) => {
    if (!(error instanceof OneSubmission)) throw error;
  });
  if (!download) {
    const { student, upload } = await openSubmission(path);
    return [workOf(student, await submissionFor(assignment, student, upload))];
  }
  try {
    const works: Work[] = [];
    for (const { student, load } of download.entries)
      works.push(workOf(student, await submissionFor(assignment, student, await load())));
    return works;
  } finally {
    await download.close();
  }
}

/** Never a repaired copy, which is not the student's. Of several versions, the TA's choice or else the first. */
function sourcesOf({
  sources,
  chosen,
  problem,
}: Pick<Result, "sources" | "chosen" | "problem">): SourceFile[] {
  return (
    chosen ?? (problem?.kind === "other-assignment" ? [] : (problem?.candidates?.[0]?.sources ?? sources))
  );
}
