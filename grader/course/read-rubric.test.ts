import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { courseKey } from "#grader/store/cache";
import { folderWith } from "#testing/folders";
import { loadCourse } from "./course.ts";

const load = (text, assignment = "findexit") =>
  loadCourse({ assignment, rubric: join(folderWith({ "rubric.yaml": text }), "rubric.yaml") });

test.each(["\n", "\r\n", "\r"])("what a file leaves out keeps its value, with %j line ends", async (end) => {
  const { rubric } = await load(
    ["\uFEFFversion: 1", "", "lines:", "  order:", "    points: 4", "strict:"].join(end),
  );
  expect([rubric.lines.order.points, rubric.lines.walls.points, rubric.limits.cpuSeconds]).toEqual([4, 5, 2]);
});

test.each([
  ["version: 1\nlines:\n  ordr:\n    points: 4", /line 3: lines\.ordr: unknown here; choose from .*order/],
  ["version: 1\nlines:\n  order:\n    points: ten", /line 4: lines\.order\.points: expected number/],
  ["version: 1\nlimits:\n  cpuSeconds: 0", /line 3: limits\.cpuSeconds/],
  ["seed: 1\nseed: 2", /line 2: Map keys must be unique/],
  ["version: 2", /line 1: .*newer maze-grader/],
  ["just words", /line 1: a rubric holds settings/],
  ["assignment: creature", /is a rubric for creature, not findexit/],
])("%j is refused with its line", async (text, message) => {
  await expect(load(text)).rejects.toThrow(message);
});

test("a pinned order must hold each direction once", async () => {
  await expect(load("settings:\n  order: NNSW", "creature")).rejects.toThrow(
    /line 2: settings\.order: must hold each/,
  );
});

test.each([
  ["lines: { order: { points: 1, hint: Look again. } }", true],
  ["strict: { exit-status: true }", true],
  ["seed: 7", false],
  ["generatedMazes: 10", false],
  ["build: { flags: [-O2] }", false],
  ["limits: { stackMb: 1 }", false],
  ["settings: { comparison: exact }", false],
])("after %s, cached findings still hold: %s", async (text, holds) => {
  const [before, after] = [await load("version: 1"), await load(text)].map((each) =>
    courseKey(each, "g++ 12", "bubblewrap"),
  );
  expect(before === after).toBe(holds);
});

const ROBOT = "class Robot {\npublic:\n  Robot(int r, int c);\n  string escape(Cave &cave);\n};\n";
const loadWithHeader = (header, path = "provided/robot.h") => {
  const files = { "course/rubric.yaml": `assignment: creature\nsettings:\n  header: ${path}` };
  const folder = folderWith({ ...files, "course/provided/robot.h": header });
  return loadCourse({ rubric: join(folder, "course/rubric.yaml") });
};

test("a header is read from beside the rubric, and kept in it as text", async () => {
  const course = await loadWithHeader(`\uFEFF${ROBOT.replaceAll("\n", "\r\n")}`, "provided\\robot.h");
  expect(course.rubric.settings).toMatchObject({ header: "robot.h", headerText: ROBOT });
  expect(course.assignment.wanted.classes).toEqual(["robot", "cave"]);
  // As in the Gradescope zip, which holds no header file.
  expect((await load(stringify(course.rubric), "creature")).rubric).toEqual(course.rubric);
  const changed = await loadWithHeader(ROBOT.replace("escape", "flee"));
  expect(courseKey(changed, "g++ 12", "none")).not.toBe(courseKey(course, "g++ 12", "none"));
});

test.each([
  [ROBOT, "robot.h", /line 3: settings\.header: .*robot\.h does not exist/],
  ["", undefined, /line 3: settings\.header: robot\.h cannot be understood: no class has/],
  [
    ROBOT.replace("int c)", "int c) @"),
    undefined,
    /line 3: settings\.header: robot\.h, line 3, cannot be understood: it is not C\+\+/,
  ],
])("a header that is missing or not understood is refused with its line", async (header, path, message) => {
  await expect(loadWithHeader(header, path)).rejects.toThrow(message);
});
