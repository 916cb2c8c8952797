import type { Course } from "#grader/course/course";
import { filesOf } from "#grader/course/handed-out";
import { rubricFileText } from "#grader/course/rubric-text";
import { COURSE } from "#grader/model/course-layout";
import { bytesOf } from "#grader/model/submission";
import { filesUnder, testFiles } from "../course-repo/test-files.ts";
import type { PackedFile } from "../own-package.ts";

/** A course repo that grades as this course does, with nothing else in it. */
export function courseFiles({ rubric, mazes, tests }: Omit<Course, "assignment">): PackedFile[] {
  const read = [...(tests?.lines.values() ?? [])].flatMap((line) => line.read);
  const { files, lines } = testFiles(tests?.home ?? ".", read, rubric.lines);
  const handedOut = tests && rubric.handedOut ? [COURSE.starter, COURSE.provided] : [];
  const all = [
    { name: COURSE.rubric, bytes: Buffer.from(rubricFileText({ ...rubric, lines })) },
    ...mazes.map(({ name, text }) => ({ name: `${COURSE.mazes}/${name}`, bytes: Buffer.from(text) })),
    ...files,
    ...(tests?.model ?? []).map((file) => ({
      name: `${COURSE.solution}/${file.name}`,
      bytes: bytesOf(file),
    })),
    ...handedOut.flatMap((name) => filesUnder(name, filesOf(tests?.home ?? ".", name))),
  ];
  return [...new Map(all.map((file) => [file.name, file])).values()];
}
