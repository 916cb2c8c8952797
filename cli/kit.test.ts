import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { grade } from "#testing/cli";
import { writeFiles } from "#testing/files";
import { rubricOf, STOCK, solutionFor } from "#testing/findexit-editions";
import { folderWith } from "#testing/folders";

const EDITION = {
  ...STOCK,
  names: ["Cave", "Show", "Explore", "cave", "lab7"],
  inputFile: "cave.txt",
  order: "file",
  start: [2, 2],
  symbols: ["#", ".", "G", "o"],
};

test("a kit follows the edition, builds, checks a solution, and keeps the instructor's secrets", async () => {
  const cwd = folderWith({
    "rubric.yaml": `assignment: findexit\nseed: 987654\n${rubricOf(EDITION)}`,
    "mazes/secret.txt": "WSEN\n2 5\n#....\n#.##G\n",
  });
  expect((await grade(["kit", "kit"], { cwd })).exitCode).toBe(0);
  const kit = join(cwd, "kit");
  const read = (name) => readFileSync(join(kit, name), "utf8");
  const samples = readdirSync(join(kit, "samples")).map((name) => `samples/${name}`);
  expect(["rubric.yaml", "RUBRIC.md", ...samples].map(read).join()).not.toMatch(/987654|#\.##G/);
  expect(parse(read("rubric.yaml")).settings).toMatchObject({ order: "file", inputFile: "cave.txt" });
  expect(read("RUBRIC.md")).toContain("| The program reads cave.txt | 5 |");
  expect(read("TASK.md")).toMatch(
    /`cave.txt`.*\| `G` \| The exit.*order of the moves.*start, 2,2.*the due date/s,
  );
  expect((await grade(["check", "."], { cwd: kit })).stdout).toContain("no work beyond the starter");
  await execa("make", { cwd: kit });

  const { makefile: _, ...solution } = solutionFor(EDITION);
  writeFiles(kit, solution);
  await execa("make", ["-B"], { cwd: kit });
  const maze = samples.find((name) => !name.includes("expected"));
  writeFiles(kit, { "cave.txt": read(maze) });
  const { stdout } = await execa("./lab7", { cwd: kit });
  const own = `${stdout.replace("position: 1,1", "position: 2,2").replaceAll("Cave state", "Maze state")}\n`;
  expect(own).toBe(read(maze.replace(".txt", ".expected.txt")));
  expect((await grade(["solve", maze], { cwd: kit, stripFinalNewline: false })).stdout).toBe(own);
  expect((await grade(["check", ".", "--min-score", "100"], { cwd: kit })).exitCode).toBe(0);

  expect(await grade(["kit", "kit"], { cwd })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("not empty"),
  });
});

test("a kit holds the outputs of public lines, wherever their tests lie, and nothing of the others", async () => {
  const home = folderWith({
    "course/rubric.yaml": `assignment: custom
files: [echo.c]
lines:
  shown: { title: Shown, points: 1, cases: tests, public: true }
  hidden: { title: Hidden, points: 1, cases: tests/hidden }
  any: { title: Any, points: 1, generate: any.mjs, inputs: 3, public: true }
  unit: { title: Unit, points: 1, test: ../common/unit.c, public: true }`,
    "course/tests/a.args": "'two words'",
    "course/tests/hidden/b.args": "secret",
    "course/any.mjs": "export default (fc) => fc.nat().map((n) => ({ args: [n] }));",
    "course/solution/echo.c":
      "#include <stdio.h>\nint main(int count, char** words) { puts(words[count - 1]); }\n",
    "common/unit.c": '#include "lib/status.h"\nint main() { return STATUS; }\n',
    "common/lib/status.h": "#define STATUS 0\n",
  });
  const [cwd, kit] = [join(home, "course"), join(home, "kit")];
  expect((await grade(["kit", kit], { cwd })).exitCode).toBe(0);
  expect(readdirSync(join(kit, "samples")).sort()).toEqual(["any", "shown"]);
  expect(readdirSync(join(kit, "samples/shown")).sort()).toEqual(["a.args", "a.in", "a.out"]);
  expect(readFileSync(join(kit, "samples/shown/a.out"), "utf8")).toBe("two words\n");
  writeFiles(kit, { "echo.c": readFileSync(join(cwd, "solution/echo.c"), "utf8") });
  expect((await grade(["check", "."], { cwd: kit })).stdout).toContain("3 / 3 (1 more");
});
