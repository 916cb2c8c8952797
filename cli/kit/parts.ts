import type { Course } from "#grader/course/course";
import { filesOf } from "#grader/course/handed-out";
import { rubricFileText } from "#grader/course/rubric-text";
import { COURSE } from "#grader/model/course-layout";
import type { SandboxKind } from "#grader/model/results";
import { isTested, type Rubric, type RubricLine } from "#grader/model/rubric";
import { rubricTable } from "#reports/rubric-table";
import { file, folder, graderParts, type Part, page } from "../course-repo/parts.ts";
import { filesUnder } from "../course-repo/test-files.ts";
import { ownPackage } from "../own-package.ts";
import { publicTests } from "./public-tests.ts";
import { taskPage } from "./task.ts";

const TASK = "TASK.md";

export async function kitParts(course: Course, sandbox: SandboxKind): Promise<Part[]> {
  const { assignment, rubric, tests } = course;
  const open = forStudents(rubric);
  const { files, lines } = tests ? await publicTests(tests.home, open, sandbox) : { ...open, files: [] };
  const samples = ((await assignment.samples?.(rubric)) ?? []).flatMap(({ name, text, output }) => [
    { name, bytes: Buffer.from(text) },
    { name: name.replace(/\.txt$/, ".expected.txt"), bytes: Buffer.from(output) },
  ]);
  const { starter, copies } = await starterOf(course);
  // A course may have kept the example, whose solution is in the package.
  const grader = ownPackage().filter(({ name }) => !name.startsWith("examples/"));
  const hasReadme = [...starter.keys()].some((name) => /^readme\.md$/i.test(name));
  const parts = [
    file(TASK, "the task", await taskPage(course, starter.get(TASK)?.toString())),
    file(COURSE.rubric, "the rubric for grade check", rubricFileText({ ...open, lines })),
    file("RUBRIC.md", "the rubric as a table", rubricTable(rubric)),
    ...Array.from(starter, ([name, bytes]) => file(name, "the starter", bytes)),
    folder("samples", "mazes, each with its expected output", samples),
    { path: `${files.length} files`, purpose: "the public tests", files },
    ...copies,
    file(
      hasReadme ? "CHECKING.md" : "README.md",
      "how to check the work",
      page("cli/kit/assets/checking.md", rubric),
    ),
    ...(await graderParts("this grader, for students to install", grader)),
  ];
  // Of two files with one name, the first counts.
  const names = new Set<string>();
  return parts
    .map((part) => ({ ...part, files: part.files.filter(({ name }) => !names.has(name) && names.add(name)) }))
    .filter((part) => part.files.length > 0);
}

/** The files to work on, and the untouched copies that `grade check` needs. */
async function starterOf({
  assignment,
  rubric,
  tests,
}: Course): Promise<{ starter: Map<string, Buffer>; copies: Part[] }> {
  if (!rubric.handedOut || !tests) {
    const files = await assignment.starter(rubric);
    return { starter: new Map(files.map(({ name, text }) => [name, Buffer.from(text)])), copies: [] };
  }
  const folders = [COURSE.starter, COURSE.provided].map((name) => [name, filesOf(tests.home, name)] as const);
  return {
    starter: new Map(folders.flatMap(([, files]) => [...files])),
    copies: folders.map(([name, files]) => ({
      path: `.${name}/`,
      purpose: "a copy for grade check",
      files: filesUnder(`.${name}`, files),
    })),
  };
}

/**
 * The kit's seed is fixed, so that it tells nothing of the instructor's. The TAs' items stay with them, and a line
 * whose tests are hidden waits to be marked.
 */
function forStudents(rubric: Rubric): Rubric {
  const hasPublic = Object.values(rubric.lines).some((line) => line.public);
  const shown = (id: string, line: RubricLine): RubricLine => {
    const { title, hint, points, upTo, visibility } = line;
    const isHidden = isTested(line)
      ? !line.public
      : id === "memory" && rubric.files && !line.by && !hasPublic;
    if (!isHidden) return { ...line, items: undefined };
    return {
      title: `${title} (tested after you hand in)`,
      hint,
      points: upTo ?? points,
      visibility,
      by: "ta",
    };
  };
  const lines = Object.entries(rubric.lines).map(([id, line]) => [id, shown(id, line)]);
  return { ...rubric, seed: rubric.seed === 1 ? 2 : 1, lines: Object.fromEntries(lines) };
}
