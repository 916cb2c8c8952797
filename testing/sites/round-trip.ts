import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assignmentNamed } from "#grader/assignments/registry";
import { review } from "#grader/model/finding";
import { Results } from "#grader/model/results";
import { Enrolment } from "#workflows/enrolment";
import { storedPath } from "#workflows/named";
import { openDownloads } from "#workflows/read-downloads";
import { exportForSite } from "../../cli/export-for-site.ts";
import { type Files, filesInZip, folderWith, zipOf } from "../downloads.ts";
import { PROGRAM } from "../intake.ts";
import { gradeOf, resultsOf, wrongOrder } from "../sample-results.ts";

/** A program that says whose it is. It scores 100 if `right` and 90 if `wrong`. */
export function work(owner: string, quality: "right" | "wrong" | "waits" = "wrong"): Files {
  return { ...PROGRAM, "maze.cpp": `// by-${owner} ${quality}\n${PROGRAM["maze.cpp"]}int steps;\n` };
}

/** Whose work is in these files. */
export function ownersIn(files: Files): string[] {
  return [
    ...new Set(
      Object.values(files)
        .join()
        .match(/(?<=\bby-)\w+/g),
    ),
  ];
}

/** Takes zips in as the grader does, and grades each program by what it says of itself. */
export async function graded(...downloads: Files[]): Promise<Results> {
  const zips = await Promise.all(downloads.map((files) => zipOf(files)));
  const paths = zips.map((zip) => join(folderWith({ "download.zip": zip }), "download.zip"));
  const opened = await openDownloads(
    "graded",
    paths,
    paths.map((path) => ({ path: storedPath("graded", path) })),
  );
  const enrolment = new Enrolment();
  for (const reading of await opened.read(assignmentNamed("findexit"))) await enrolment.add(reading);
  const grades = [];
  for (const { student, upload } of enrolment.members) {
    const submission = { student, ...upload };
    const quality = /by-\w+ (\w+)/.exec(submission.sources.map(({ text }) => text).join())?.[1];
    const findings = { wrong: { order: wrongOrder }, waits: { order: review("Unclear.") } }[quality];
    grades.push(gradeOf(student.id, findings, { submission }));
  }
  await opened.close();
  return Results.parse(JSON.parse(JSON.stringify(resultsOf(...grades))));
}

/** Runs the export, and gives what it printed and wrote. */
export async function exported(
  results: Results,
  given: { gradebook?: string; feedback?: boolean; outOf?: number },
) {
  const dir = folderWith();
  const [gradebook, upload, feedback] = ["book.csv", "book-upload.csv", "feedback.zip"].map((name) =>
    join(dir, name),
  );
  writeFileSync(gradebook, given.gradebook ?? "");
  const printed = [];
  const options = {
    dir,
    column: "Project 5",
    outOf: given.outOf,
    gradebook: given.gradebook && gradebook,
    feedback: given.feedback && feedback,
  };
  await exportForSite(results, options, (text) => printed.push(text));
  return {
    printed: printed.join("\n").replaceAll(`${dir}/`, ""),
    upload: existsSync(upload) ? readFileSync(upload) : undefined,
    zip: existsSync(feedback) ? await filesInZip(feedback) : undefined,
  };
}

export function unzipped(zip: string | Buffer): Promise<Files> {
  return filesInZip(join(folderWith({ "a.zip": zip }), "a.zip"));
}
