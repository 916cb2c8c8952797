import { expect, test } from "vitest";
import { grade } from "#testing/cli";
import { folderWith } from "#testing/folders";

const cwd = folderWith({
  "findexit.txt": "1 2\r\nOE",
  "two-exits.txt": "2 2\nOE\nEO\n",
  "room.txt": "4 4\n0 1\nx xx\nx  x\nx  x\nxxxx\n",
  "stray.txt": "3 3\n0 1\nx x\nxSx\nxxx\n",
  "terse.yaml": 'version: 1\nassignment: findexit\nsettings:\n  wording:\n    heading: ""\n    found: Out\n',
});
const solve = (line) => grade(["solve", ...line.split(" ")], { cwd, stripFinalNewline: false });

test.each([
  [
    "findexit.txt",
    "Maze state:\n O E\nStart position: 1,1\nExploring 1,1\nMaze state:\n * E\nExploring 1,2\nFound exit!\n",
  ],
  [
    "findexit.txt --rubric terse.yaml",
    " O E\nStart position: 1,1\nExploring 1,1\n * E\nExploring 1,2\nOut\n",
  ],
  ["room.txt --start 1,2", "Path: WN\nx*xx\nx**x\nx  x\nxxxx\n"],
  ["room.txt --start 1,2 --order SWNE", "Path: SWNN\nx*xx\nx**x\nx**x\nxxxx\n"],
])("solve %s prints the reference's output and nothing else", async (line, stdout) => {
  expect(await solve(line)).toMatchObject({ exitCode: 0, stdout, stderr: "" });
});

test.each([
  ["two-exits.txt", /two-exits\.txt, line 3: cell 2,1 is a second exit/],
  ["stray.txt", /stray\.txt, line 4: stray character "S"/],
  ["absent.txt", /absent\.txt/],
  ["findexit.txt --start 1,1", /leave out --start/],
  ["room.txt --start 0,0", /start 0,0 must be an open cell/],
  ["room.txt --start middle", /--start/],
  ["room.txt --order NNSW", /--order/],
])("solve %s is refused in one line", async (line, message) => {
  const { exitCode, stdout, stderr } = await solve(line);
  expect([exitCode, stdout, stderr.trimEnd().split("\n").length]).toEqual([2, "", 1]);
  expect(stderr).toMatch(message);
});
