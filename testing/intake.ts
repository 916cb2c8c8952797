import { type DownloadOptions, openDownload, openSubmission } from "#grader/intake/download";
import { selectFiles, type WantedFiles } from "#grader/intake/select-files";
import type { Submission } from "#grader/model/submission";

export const FINDEXIT_FILES: WantedFiles = { classes: ["maze"], drivers: ["proj5", "main"] };

/** The least that looks like a FindExit solution. */
export const PROGRAM = {
  "maze.cpp": '#include "maze.h"\nvoid Maze::Print() {}\n',
  "maze.h": "class Maze { public: void Print(); };\n",
  "proj5.cpp": '#include "maze.h"\nint main() { Maze maze; }\n',
};

export async function takeInClass(
  path: string,
  options?: DownloadOptions,
): Promise<{ submissions: Submission[]; notes: string[] }> {
  const download = await openDownload(path, options);
  try {
    const submissions = [];
    for (const { student, load } of download.entries)
      submissions.push(await selectFiles(student, await load(), FINDEXIT_FILES));
    return { submissions, notes: download.notes };
  } finally {
    await download.close();
  }
}

export async function takeIn(path: string, wanted: WantedFiles = FINDEXIT_FILES): Promise<Submission> {
  const { student, upload } = await openSubmission(path);
  return selectFiles(student, upload, wanted);
}

export function textsOf(submission: Pick<Submission, "sources"> | undefined): Record<string, string> {
  return Object.fromEntries((submission?.sources ?? []).map(({ name, text }) => [name, text]));
}
