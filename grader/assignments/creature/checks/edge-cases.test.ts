import { expect } from "vitest";
import { lineOf, testExamples } from "#testing/examples";

testExamples("creature", [
  {
    name: "start-on-the-exit-goes-unnoticed",
    from: "correct/straight-ahead-first",
    fails: ["edge-cases"],
    score: 100,
    edits: [
      ["creature.cpp", "    if (atExit(m))\n        return {};\n", ""],
      [
        "creature.cpp",
        "    if (moves.empty())\n        m.markAsVisited(r_, c_);\n    return moves;",
        '    if (!moves.empty())\n        return moves;\n    m.markAsVisited(r_, c_);\n    return "X";',
      ],
      ["creature.h", "to the exit, or an empty string", "to the exit, or X"],
    ],
    says: { "edge-cases": "a start on the exit" },
  },
  {
    name: "takes-any-gap-in-the-border-for-the-exit",
    fails: ["edge-cases"],
    score: 100,
    edits: [
      [
        "maze.h",
        "private:",
        "  // True for a cell of the border.\n  bool isEdge(int r, int c) const { return !r || !c || r == height - 1 || c == width - 1; }\n\nprivate:",
      ],
      ["creature.cpp", "if (atExit(maze))", "if (maze.isEdge(row, col))"],
    ],
    verify: (grade) =>
      expect(lineOf(grade, "edge-cases").mistake).toBe("an exit inside the maze; a second gap in the border"),
  },
  {
    name: "copes-with-all-three",
    fails: [],
    verify: (grade) => expect(lineOf(grade, "edge-cases").verdict).toBe("pass"),
  },
]);
