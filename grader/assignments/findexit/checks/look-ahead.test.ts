import { expect } from "vitest";
import { lineOf, testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "looks-ahead-for-walls",
    fails: ["look-ahead"],
    score: 95,
    edits: [
      ["maze.cpp", "FindExit(row - 1,", "if (maze[row - 1][col] != 'X') FindExit(row - 1,"],
      ["maze.cpp", "FindExit(row, col + 1,", "if (maze[row][col + 1] != 'X') FindExit(row, col + 1,"],
      ["maze.cpp", "FindExit(row + 1,", "if (maze[row + 1][col] != 'X') FindExit(row + 1,"],
      ["maze.cpp", "FindExit(row, col - 1,", "if (maze[row][col - 1] != 'X') FindExit(row, col - 1,"],
    ],
  },
  {
    name: "looks-ahead-inside-a-lambda",
    from: "correct/heap-and-functions",
    fails: ["look-ahead"],
    edits: [
      [
        "maze.cpp",
        "{ FindExit(row + down",
        "{ if (isWalkable(maze[row + down][col + right])) FindExit(row + down",
      ],
    ],
  },
  {
    name: "looks-west-for-crumbs-through-a-pointer",
    fails: ["look-ahead"],
    edits: [
      [
        "maze.cpp",
        "FindExit(row, col - 1,",
        "const char* here = &maze[row][col];\n            if (*(here - 1) != '*') FindExit(row, col - 1,",
      ],
    ],
  },
  {
    name: "looks-ahead-and-trusts-every-call",
    from: "correct/direction-table",
    fails: ["look-ahead"],
    edits: [
      ["maze.cpp", "else if (cell != kWall && cell != kCrumb) {", "else {"],
      [
        "maze.cpp",
        "      FindExit(r + kRowStep",
        '      if (std::strchr("OE", maze[r + kRowStep[d]][c + kColStep[d]]))\n        FindExit(r + kRowStep',
      ],
    ],
  },
  {
    name: "looks-ahead-and-goes-west-before-east",
    fails: ["look-ahead", "order"],
    says: { order: "order used is N, W, S, E" },
    edits: [
      ["maze.cpp", "FindExit(row - 1,", "if (maze[row - 1][col] != '*') FindExit(row - 1,"],
      ["maze.cpp", "FindExit(row, col - 1,", "if (maze[row][col + 1] != '*') FindExit(row, 1 + col,"],
      ["maze.cpp", "FindExit(row, col + 1,", "if (maze[row][col - 1] != '*') FindExit(row, col - 1,"],
      ["maze.cpp", "FindExit(row + 1,", "if (maze[row + 1][col] != '*') FindExit(row + 1,"],
    ],
  },
  ...[
    ["if (!found)", []],
    ["if (col < maxCols)", []],
    ["if (maze[row][col + 1] != 'X')", ["look-ahead"]],
    ["if (maze[row][col + 1] != '*')", ["look-ahead"]],
  ].map(([guard, fails]) => ({
    name: `${guard} before the move east`,
    fails,
    edits: [["maze.cpp", "FindExit(row, col + 1,", `${guard} FindExit(row, col + 1,`]],
    verify(grade, files) {
      for (const { line } of lineOf(grade, "look-ahead").evidence)
        expect(String(files["maze.cpp"]).split("\n")[line - 1]).toContain(guard);
    },
  })),
]);
