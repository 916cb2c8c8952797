import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { isGraded } from "#grader/model/results";
import { packageFile } from "#grader/package-files";
import { saveAction } from "#grader/store/decisions";
import { FINDINGS_FILE, writeClassFile } from "#grader/store/record";
import { ClassFolder } from "#workflows/class-folder";
import { decideAll } from "#workflows/decide-all";

export const GRADE = packageFile("dist/cli/bin.js");

const RUBRIC = `version: 1
assignment: findexit
lines:
  style: { title: Style, points: 10, by: ta, items: { indent: { text: No indentation, points: 2 } } }
`;

/** Grades the sample class, with a line for TAs to mark. */
export async function gradeSamples(scratch: string): Promise<ClassFolder> {
  writeFileSync(join(scratch, "rubric.yaml"), RUBRIC);
  const samples = packageFile("fixtures/findexit/class");
  await execa(process.execPath, [GRADE, samples, "--rubric", "rubric.yaml", "--jobs", "1"], { cwd: scratch });
  return new ClassFolder(join(scratch, "graded"));
}

/** A folder whose students `s0`, `s1` and so on repeat the samples. Each has a mark, in a file of its own. */
export function writeClass(outDir: string, samples: ClassFolder, size: number): void {
  const graded = samples.record.students.filter(({ student }) => isGraded(samples.gradeOf(student)));
  const students = Array.from({ length: size }, (_, index) => ({
    ...graded[index % graded.length],
    student: { id: `s${index}` },
  }));
  mkdirSync(outDir);
  writeClassFile(join(outDir, FINDINGS_FILE), { ...samples.record, students });
  const folder = new ClassFolder(outDir);
  const mark = { kind: "mark" as const, line: "style", items: ["indent"], students: [], seen: "" };
  for (const grade of folder.results().students) saveAction(outDir, decideAll(mark, [grade], folder, "ta"));
}
