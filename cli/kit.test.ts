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
