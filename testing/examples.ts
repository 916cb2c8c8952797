import { basename, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { type Course, loadCourse } from "#grader/course/course";
import { submissionFor } from "#grader/course/detect";
import { Grader } from "#grader/grader";
import { openSubmission } from "#grader/intake/download";
import type { Result } from "#grader/model/results";
import { score } from "#grader/scoring/score";
import { weigh } from "#grader/scoring/weigh";
import { readMaze } from "#reference/findexit/read";
import { IS_RECORDING, IS_THOROUGH } from "./depth.ts";
import { edited, type Files, fixture, inFolder, ROOT } from "./files.ts";
import { disagreements, type Label } from "./labels.ts";
import { expectCommandsShowFaults, expectReferenceSides } from "./laws/laws.ts";
import {
  digestOf,
  findingsOf,
  type Recording,
  readRecordings,
  record,
  writeRecordings,
} from "./recordings.ts";
import type { Edit } from "./snippets.ts";

/** An edited copy of a solution under fixtures/, with its label. */
export interface Example extends Label {
  name: string;
  /** The folder to start from; `model` if left out. */
  from?: string;
  /** Applied in order. Each passage must occur, and is replaced wherever it does. */
  edits?: Edit[];
  rename?: Record<string, string>;
  remove?: string[];
  add?: Files;
  /** The text of a rubric file. */
  rubric?: string;
  /** Further assertions. Like `says`, they are about evidence, and so only made of a real run. */
  verify?: (grade: Result, files: Files) => unknown;
  /** Runs the commands of its evidence too, as for a labelled submission. */
  runsCommands?: boolean;
}

/** One for each rubric, kept from test file to test file, since each builds the runner and the probe. */
const graders = new Map<string, Promise<Grader>>();
/** What the checks were given for the submission that was graded last. */
let observed: unknown;
/** By the path of their file, the recordings of one test file's tables. */
const shelves = new Map<string, Record<string, Recording>>();

/**
 * `npm test` judges each example on its recorded observations, and grades it for real only if it has none.
 * The thorough run grades them all, and checks the recordings.
 */
export function testExamples(assignment: string, examples: Example[]): void {
  const table = basename(expect.getState().testPath, ".test.ts");
  const path = join(ROOT, "fixtures", assignment, "recorded", `${table}.br`);
  const stored = readRecordings(path);
  if (!shelves.has(path)) shelves.set(path, {});
  const kept = shelves.get(path);
  for (const { name } of examples) if (stored[name]) kept[name] = stored[name];
  if (IS_RECORDING) afterAll(() => writeRecordings(path, kept));

  test.each(examples)("$name", async (example) => {
    const { name, rubric } = example;
    const digest = digestOf(filesOf(assignment, example), rubric);
    const isRecorded = () => kept[name]?.digest === digest;
    if (isRecorded() && !IS_THOROUGH && !IS_RECORDING) {
      const replayed = await replay(kept[name], await courseOf(assignment, rubric));
      return expect(disagreements({ ...example, says: {} }, replayed)).toEqual([]);
    }
    const { grade, course, observations } = await expectLabel(assignment, example);
    if (IS_RECORDING) kept[name] = await record(digest, grade, observations, course.rubric);
    if (!IS_THOROUGH || !isRecorded()) return;
    const verdicts = ({ lines }: Result) => lines.map(({ id, verdict, count }) => [id, verdict, count]);
    expect(verdicts(await replay(kept[name], course)), "Run: npm run record").toEqual(verdicts(grade));
  });
}

/** Grades whole submissions, and holds their evidence to both laws. `npm test` takes only the first `quick`. */
export function testLabelled(assignment: string, examples: Example[], quick = 0): void {
  test.each(IS_THOROUGH ? examples : examples.slice(0, quick))("$name", async (example) => {
    await expectLabel(assignment, { ...example, runsCommands: true });
  });
}

async function expectLabel(assignment: string, example: Example) {
  const files = filesOf(assignment, example);
  const grade = await gradeOf(assignment, files, example.rubric);
  const [observations, { course }] = [observed, await graderOf(assignment, example.rubric)];
  expect(disagreements(example, grade)).toEqual([]);
  if (assignment === "findexit" && !example.rubric) {
    const mazes = grade.lines.flatMap(({ evidence }) => evidence.flatMap(({ maze }) => maze ?? []));
    for (const maze of mazes) expect(() => readMaze(maze)).not.toThrow();
  }
  await example.verify?.(grade, files);
  await expectReferenceSides(grade, course.rubric);
  if (example.runsCommands) await expectCommandsShowFaults(grade, course.rubric);
  return { grade, course, observations };
}

async function replay(recording: Recording, { rubric }: Course): Promise<Result> {
  const work = { student: { id: "example" }, sources: [], ignored: [] };
  return score(work, await findingsOf(recording, rubric), rubric, weigh(work, rubric, []));
}

export function gradeOf(assignment: string, files: Files, rubric?: string): Promise<Result> {
  return inFolder(files, async (folder) => {
    const grader = await graderOf(assignment, rubric);
    const { student, upload } = await openSubmission(folder);
    observed = undefined;
    return grader.grade(await submissionFor(grader.course.assignment, student, upload));
  });
}

function courseOf(assignment: string, rubric = "version: 1"): Promise<Course> {
  return inFolder({ "rubric.yaml": rubric }, (home) =>
    loadCourse({ assignment, rubric: join(home, "rubric.yaml") }),
  );
}

function graderOf(assignment: string, rubric?: string): Promise<Grader> {
  const key = `${assignment}\n${rubric}`;
  if (!graders.has(key))
    graders.set(
      key,
      courseOf(assignment, rubric).then((course) => new Grader(watched(course))),
    );
  return graders.get(key);
}

/** The same course, with an examiner that leaves its observations in `observed`. */
function watched(course: Course): Course {
  const examiner = async (...settings) => {
    const real = await course.assignment.examiner(...settings);
    const judge = async (...work) => {
      const examination = await real.judge(...work);
      observed = examination.observations;
      return examination;
    };
    return { ...real, judge };
  };
  return { ...course, assignment: { ...course.assignment, examiner } };
}

export function lineOf(grade: Result, id: string) {
  return grade.lines.find((line) => line.id === id);
}

function filesOf(
  assignment: string,
  { from = "model", edits = [], rename = {}, remove = [], add = {} }: Example,
) {
  const files = edits.reduce(
    (each, edit) => edited(each, ...edit),
    fixture(`${assignment}/${from}`) as Files,
  );
  const kept = Object.entries(files).filter(([name]) => !remove.includes(name));
  return { ...Object.fromEntries(kept.map(([name, content]) => [rename[name] ?? name, content])), ...add };
}
