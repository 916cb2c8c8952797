import { basename, dirname, isAbsolute, join } from "node:path";
import type { Assignment } from "../assignments/assignment.ts";
import { editionFor } from "../assignments/registry.ts";
import { openSubmission } from "../intake/download.ts";
import { selectFiles } from "../intake/select-files.ts";
import { keyOf, type LineTests, type OwnTests } from "../judging/tests/own-tests.ts";
import { COURSE } from "../model/course-layout.ts";
import { InputError, RubricError } from "../model/errors.ts";
import { hashOf } from "../model/hash.ts";
import { isTested, type Rubric, type RubricLine } from "../model/rubric.ts";
import type { SourceFile } from "../model/submission.ts";
import type { Course } from "./course.ts";
import { folderOf, readHandedOut } from "./handed-out.ts";
import { readCases } from "./read-cases.ts";
import { isFolder } from "./read-folder.ts";
import { readTest } from "./read-test.ts";

/** Adds what the folders beside a rubric file hold. `home` is that file's folder. */
export async function withFolders(home: string, written: Rubric): Promise<Omit<Course, "mazes">> {
  const { handedOut, data } = written.files ? readHandedOut(home, written) : {};
  const rubric = handedOut ? { ...written, handedOut } : written;
  const assignment = await editionFor(rubric);
  if (!handedOut && !Object.values(rubric.lines).some(isTested)) return { assignment, rubric };
  const tests = await readTests(home, { rubric, assignment }, data);
  return { assignment, tests, rubric: { ...rubric, digest: digestOf(tests, rubric) } };
}

async function readTests(
  home: string,
  { rubric, assignment }: { rubric: Rubric; assignment: Assignment },
  data: OwnTests["data"] = {},
): Promise<OwnTests> {
  const tested = Object.entries(rubric.lines).filter(([, line]) => isTested(line));
  const model = tested.length > 0 ? await readModel(join(home, COURSE.solution), assignment) : [];
  const given = rubric.handedOut?.provided ?? (tested.length > 0 ? await assignment.starter(rubric) : []);
  const built = [...(rubric.files ?? []), ...given.map(({ name }) => name)];
  const provided = folderOf(home, COURSE.provided);
  // The course's files are built with every test, whether or not its list names them.
  const isGiven = (path: string): boolean =>
    rubric.handedOut?.provided.some((file) => join(provided, file.path) === path) ?? false;
  const read = async ({ cases, generate, test = [], inputs }: RubricLine): Promise<LineTests> => {
    if (cases) return readCases(pathIn(home, cases), model.length > 0);
    const paths = test.map((path) => pathIn(home, path)).filter((path) => !isGiven(path));
    const copied = paths.find((path) => dirname(path) === join(home, COURSE.solution));
    if (copied && built.includes(basename(copied)))
      throw new InputError(
        `${copied} is the model's. Leave it out: each test is built with the student's files.`,
      );
    if (!generate) return readTest(paths, [home, provided], built);
    const { readGenerator } = await import("./read-generator.ts");
    const generated = await readGenerator(pathIn(home, generate), rubric.seed, inputs);
    if (model.length > 0) return generated;
    throw new InputError(
      `${generated.path} needs a model solution. Put one in ${join(home, COURSE.solution)}/.`,
    );
  };
  const lines = new Map<string, LineTests>();
  for (const [id, line] of tested) {
    const key = line.cases ? "cases" : line.generate ? "generate" : "test";
    const tests = await read(line).catch((error) => {
      throw error instanceof InputError ? new RubricError(["lines", id, key], error.message) : error;
    });
    lines.set(id, tests);
  }
  return { home, lines, model, data };
}

/** A path as a rubric file writes it, on any system. */
export function pathIn(home: string, written: string): string {
  const path = written.replaceAll("\\", "/");
  return isAbsolute(path) ? path : join(home, path);
}

/** Changes whenever a finding on these lines could, and not with their points or their place on the disk. */
function digestOf({ lines, model, data }: OwnTests, rubric: Rubric): string {
  const parts = Array.from(lines, ([id, tests]) => {
    const { compare, tolerance, answer, upTo, test, public: isPublic } = rubric.lines[id] as RubricLine;
    const content =
      tests.kind === "test"
        ? [tests.units, tests.sources, isPublic && test]
        : tests.cases.map(({ name, input, expected }) => hashOf([name, keyOf(input), expected]));
    return [id, tests.kind, compare, tolerance, answer, upTo !== undefined, content];
  });
  // A custom assignment judges only the built-in lines that its rubric names.
  const named = rubric.files && ["warnings", "memory", "documented"].filter((id) => rubric.lines[id]);
  return hashOf([parts, model, keyOf({ files: data }), named]);
}

/** Found as a student's files are, and with the course's files. */
async function readModel(folder: string, assignment: Assignment): Promise<SourceFile[]> {
  if (!isFolder(folder)) return [];
  const { student, upload } = await openSubmission(folder);
  if (upload.files.length === 0) return [];
  const { sources, problem } = await selectFiles(student, upload, assignment.wanted);
  if (problem) throw new InputError(`${folder}: ${problem.message}`);
  return sources.length > 0
    ? [...sources, ...assignment.provided(sources), ...(assignment.courseFiles ?? [])]
    : [];
}
