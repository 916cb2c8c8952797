import { expect, test } from "vitest";
import { loadCourse } from "#grader/course/course";
import { fixture } from "#testing/files";
import { plainOutputs } from "#testing/plain-outputs";
import { generateMazes } from "./generate.ts";
import { mazeText } from "./maze.ts";
import { canonicalOutput } from "./output.ts";
import { readMaze } from "./read.ts";
import { smallMazes } from "./small-mazes.ts";
import { solve } from "./solve.ts";

const { rubric } = await loadCourse({ assignment: "findexit" });
const { wording } = rubric.settings;

test("each new open cell gets a position and a grid, and the exit only a position", () => {
  expect(canonicalOutput(readMaze("2 2\nOO\nXE\n"), wording)).toBe(`Maze state:
 O O
 X E
Start position: 1,1
Exploring 1,1
Maze state:
 * O
 X E
Exploring 1,2
Maze state:
 * *
 X E
Exploring 2,2
Found exit!
`);
});

test("an instructor's wording is filled in, and its empty lines are left out", () => {
  const own = {
    ...wording,
    heading: "",
    start: "",
    cell: "{cell}|",
    exploring: "At ({row}, {col})",
    notFound: "Stuck",
  };
  expect(canonicalOutput(readMaze("1 2\nOO\n"), own)).toBe("O|O|\nAt (1, 1)\n*|O|\nAt (1, 2)\n*|*|\nStuck\n");
});

test("the trace holds the calls on walls and visited cells too, north first", () => {
  const { trace } = solve(readMaze("1 2\nOO\n"));
  expect(trace.map(({ row, col, lands }) => `${row},${col} ${lands}`).join("; ")).toBe(
    "1,1 open; 0,1 wall; 1,2 open; 0,2 wall; 1,3 wall; 2,2 wall; 1,1 visited; 2,1 wall; 1,0 wall",
  );
});

test("the C++ model prints the same on the fixtures, the small mazes and the generated ones", () => {
  const fixtures = Object.values(fixture("findexit/mazes")).map((bytes) => readMaze(String(bytes)));
  const mazes = [...fixtures, ...smallMazes(), ...generateMazes(rubric.seed, rubric.generatedMazes)];
  const outputs = plainOutputs(
    fixture("findexit/model"),
    mazes.map((maze) => ({ maze: mazeText(maze) })),
  );
  for (const [index, maze] of mazes.entries()) {
    expect(outputs[index], mazeText(maze)).toBe(canonicalOutput(maze, wording));
  }
});
