import fc from "fast-check";
import { expect, test } from "vitest";
import { IS_THOROUGH } from "#testing/depth";
import { gradeOf, lineOf } from "#testing/examples";
import { editions, rubricOf, STOCK, solutionFor } from "#testing/findexit-editions";

/** Each makes one mistake in any edition, and is named for the line that it costs. */
const FAULTS = {
  order: ["maze.cpp", "nth = turn", "nth = moves - 1 - turn"],
  "look-ahead": [
    "maze.cpp",
    "FindExit(row + down",
    "if (maze[row + down[move]][col + right[move]] != 'X') FindExit(row + down",
  ],
  termination: ["maze.cpp", "if (!found)", "if (maze[row][col] != 'X')"],
  "constructor-builds-maze": ["maze.cpp", "int j = 0;", "int j = 1;"],
  "print-output": ["maze.cpp", "x <= maxCols", "x < maxCols"],
  "print-placement": ["maze.cpp", "found = true;", "found = true;\n            Print();"],
  visited: ["maze.cpp", "= '*';", "= '@';"],
  "found-flag": ["proj5.cpp", "bool found = false;", "bool found;"],
  "invokes-findexit": ["proj5.cpp", "FindExit(1, 1,", "FindExit(0, 0,"],
  "input-filename": ["proj5.cpp", "maze.txt", "other.txt"],
};

const lostBy = ({ lines }) =>
  lines
    .filter(({ verdict }) => verdict === "fail" || verdict === "review")
    .map(({ id, verdict }) => `${verdict} ${id}`);

const drawn = fc.sample(
  fc.tuple(editions, fc.shuffledSubarray(Object.keys(FAULTS), { minLength: 3, maxLength: 3 })),
  {
    seed: 13,
    numRuns: IS_THOROUGH ? 6 : 1,
  },
);

test.runIf(IS_THOROUGH).each(Object.keys(FAULTS))(
  "under the stock edition, a fault costs %s alone",
  async (line) => {
    expect(lostBy(await gradeOf("findexit", solutionFor(STOCK, [FAULTS[line]])))).toEqual([`fail ${line}`]);
  },
);

test.each(drawn)("a solution loses the same lines under %j", async (edition, faults) => {
  for (const lines of [[], ...faults.slice(0, IS_THOROUGH ? 3 : 1).map((line) => [line])]) {
    const files = solutionFor(
      edition,
      lines.map((line) => FAULTS[line]),
    );
    const grade = await gradeOf("findexit", files, rubricOf(edition));
    expect(lostBy(grade)).toEqual(lines.map((line) => `fail ${line}`));
    if (lines.length === 0) expect(grade.fit).toBeUndefined();
  }
});

const IN_FILE = { ...STOCK, order: "file" };

test.runIf(IS_THOROUGH).each([
  ["ignores the file's order", ["maze.cpp", 'std::string("NESW").find(order[nth])', "nth"], "order"],
  [
    "reads the order into a local",
    ["maze.cpp", "in >> order;", "std::string order; in >> order;"],
    "constructor-builds-maze",
  ],
])("with the order in the file, a solution that %s loses one line", async (_, edit, line) => {
  const grade = await gradeOf("findexit", solutionFor(IN_FILE, [edit]), rubricOf(IN_FILE));
  expect(lostBy(grade).filter((each) => each !== "fail crash")).toEqual([`fail ${line}`]);
});

test.runIf(IS_THOROUGH)(
  "work for the stock handout is told apart, and so is work for another edition",
  async () => {
    const edition = { ...STOCK, order: ["S", "E", "N", "W"], inputFile: "cave.txt" };
    const stale = await gradeOf("findexit", solutionFor(STOCK), rubricOf(edition));
    expect(stale.fit).toEqual({ settings: { order: "NESW", inputFile: "maze.txt" }, isStock: true });
    expect(lineOf(stale, "order").evidence[0].mazeFile).toBe("cave.txt");
    expect((await gradeOf("findexit", solutionFor(edition))).fit).toEqual({
      settings: { order: "SENW", inputFile: "cave.txt" },
      isStock: false,
    });
    expect((await gradeOf("findexit", solutionFor(IN_FILE))).fit.settings).toEqual({ order: "file" });
  },
);

test.runIf(IS_THOROUGH)(
  "where the provided constructor takes a file name, main need not open the file",
  async () => {
    const edits = [
      ["maze.h", "Maze(std::ifstream&)", "Maze(std::string)"],
      ["maze.cpp", "(std::ifstream& in)\n{\n", "(std::string name)\n{\n    std::ifstream in(name);\n"],
      ["proj5.cpp", 'std::ifstream input("maze.txt");\n    Maze puzzle(input);', 'Maze puzzle("maze.txt");'],
    ];
    const rubric = rubricOf(STOCK).replace("std::ifstream&", "std::string");
    expect(lostBy(await gradeOf("findexit", solutionFor(STOCK, edits), rubric))).toEqual([]);
  },
);
