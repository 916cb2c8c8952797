import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { loadCourse } from "#grader/course/course";
import { IS_THOROUGH } from "#testing/depth";
import { gradeOf } from "#testing/examples";
import { folderWith } from "#testing/folders";

const headerText = `#include "cave.h"
class Robot {
public:
  Robot(int row, int col);
  ~Robot();
  std::string escape(Cave *cave, int depth = 0);
  bool atGoal(const Cave &cave) const;
  void hopNorth(Cave &cave);
  friend std::ostream &operator<<(std::ostream &, const Robot &);
};`;
const symbols = { wall: "\\", open: ".", path: "'", visited: "x" };
const ROBOT = { header: "robot.h", headerText, symbols };

function courseWith(settings) {
  const folder = folderWith({ "rubric.yaml": JSON.stringify({ assignment: "creature", settings }) });
  return loadCourse({ rubric: join(folder, "rubric.yaml") });
}

test.each(IS_THOROUGH ? [ROBOT, { symbols }, {}] : [ROBOT])(
  "starter %# builds, shows its maze and earns nothing",
  async (settings) => {
    const { assignment, rubric } = await courseWith(settings);
    const files = Object.fromEntries(
      (await assignment.starter(rubric)).map(({ name, text }) => [name, text]),
    );
    const cwd = folderWith(files);
    await execa("make", { cwd });
    const { stdout } = await execa("./program", { cwd });
    expect(stdout.split("\n").slice(1)).toEqual(files["maze.txt"].split("\n").slice(2, -1));
    const { score, lines } = await gradeOf("creature", files, JSON.stringify({ settings }));
    expect([score, lines[0].mistake]).toEqual([0, "nothing to grade"]);
  },
);

test("titles, samples, solve and the instructor's mazes follow the edition", async () => {
  const { assignment, rubric } = await courseWith({
    ...ROBOT,
    symbols: { wall: "#", open: "." },
    noRoute: "none",
  });
  expect([rubric.lines.recursion.title, rubric.lines["at-exit"].title]).toEqual([
    "escape is recursive",
    "atGoal is true on the exit only",
  ]);
  const samples = await assignment.samples(rubric);
  for (const { text, output } of samples) expect(assignment.solve(text, rubric, {})).toBe(output);
  expect(samples.find(({ name }) => name === "boxed-in.txt").output).toMatch(/^Path: none\n[#.+\n]+$/);
  expect(() => assignment.checkMaze("3 3\n0 1\n#.#\n#.#\n###")).not.toThrow();
  expect(() => assignment.checkMaze("3 3\n0 1\nx x\nx x\nxxx")).toThrow(/use only # and \./);
});

test("symbols that cannot be told apart are refused with their line", async () => {
  await expect(courseWith({ symbols: { path: "X" } })).rejects.toThrow(
    /line 1: settings\.symbols: the four symbols must differ/,
  );
});
