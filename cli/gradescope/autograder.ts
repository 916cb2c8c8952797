import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { ZipFile } from "yazl";
import type { Course } from "#grader/course/course";
import { packageFile } from "#grader/package-files";
import { gradescopeUnfinished } from "#reports/gradescope";
import { checkOverwrite, writeOutput } from "../output-file.ts";
import { ownPackage } from "../own-package.ts";
import { courseFiles } from "./course-files.ts";

/** The zip's comment, which tells it from someone else's file. */
const MARK = "Gradescope autograder written by maze-grader";

/** Writes the zip that Gradescope takes: two scripts, the course's rubric and tests, and this grader. */
export async function writeAutograder(path: string, course: Omit<Course, "assignment">): Promise<void> {
  checkOverwrite(path, (bytes) => bytes.includes(MARK));
  const zip = new ZipFile();
  const add = (name: string, content: string | Buffer, mode = 0o100644): void =>
    zip.addBuffer(Buffer.from(content), name, { mode });
  for (const script of ["setup.sh", "run_autograder"]) {
    add(script, readFileSync(packageFile("cli/gradescope/assets", script)), 0o100755);
  }
  // The Node that runs this is known to exist, and to run this grader.
  add("node-version", `${process.version}\n`);
  add("unfinished.json", `${JSON.stringify(gradescopeUnfinished(), null, 2)}\n`);
  for (const { name, bytes } of courseFiles(course)) add(`course/${name}`, bytes);
  for (const { name, bytes } of ownPackage()) add(`maze-grader/${name}`, bytes);
  zip.end({ comment: MARK, forceZip64Format: false });
  await writeOutput(path, await buffer(zip.outputStream));
}
