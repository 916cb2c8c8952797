import { readFileSync } from "node:fs";
import type { Course } from "#grader/course/course";
import { COURSE } from "#grader/course/layout";
import { rubricFileText } from "#grader/course/rubric-text";
import type { Rubric } from "#grader/model/rubric";
import { packageFile } from "#grader/package-files";
import { rubricTable } from "#reports/rubric-table";
import { file, folder, graderParts, type Part } from "../course-repo/parts.ts";

export async function kitParts({ assignment, rubric }: Course): Promise<Part[]> {
  const samples = ((await assignment.samples?.(rubric)) ?? []).flatMap(({ name, text, output }) => [
    { name, bytes: Buffer.from(text) },
    { name: name.replace(/\.txt$/, ".expected.txt"), bytes: Buffer.from(output) },
  ]);
  const page = readFileSync(packageFile("cli/kit/assets/checking.md"), "utf8");
  return [
    ...(await assignment.starter(rubric)).map(({ name, text }) => file(name, "the starter", text)),
    folder("samples", "mazes, each with its expected output", samples),
    file("RUBRIC.md", "the rubric as a table, for the handout", rubricTable(rubric)),
    file(COURSE.rubric, "the rubric for grade check", rubricFileText(forStudents(rubric))),
    file("README.md", "how to check the work", page),
    ...(await graderParts("this grader, for students to install")),
  ];
}

/** The kit's seed is fixed, so that it tells nothing of the instructor's. The TAs' items stay with them. */
function forStudents(rubric: Rubric): Rubric {
  const lines = Object.entries(rubric.lines).map(([id, line]) => [id, { ...line, items: undefined }]);
  return { ...rubric, seed: rubric.seed === 1 ? 2 : 1, lines: Object.fromEntries(lines) };
}
