import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "goes-south-first",
    from: "correct/direction-table",
    fails: ["order"],
    score: 90,
    edits: [["maze.cpp", "{-1, 0, 1, 0}", "{1, 0, -1, 0}"]],
  },
  {
    name: "east-south-north-west-under-clockwise-comments",
    fails: ["order"],
    edits: [
      [
        "maze.cpp",
        "FindExit(row - 1, col, found);\n            FindExit(row, col + 1, found);\n            FindExit(row + 1, col, found);\n            FindExit(row, col - 1, found);",
        "FindExit(row, col + 1, found); // north\n            FindExit(row + 1, col, found); // east\n            FindExit(row - 1, col, found); // south\n            FindExit(row, col - 1, found); // west",
      ],
    ],
  },
  {
    name: "helper-goes-west-before-south",
    from: "correct/wrapper-and-helper",
    fails: ["order"],
    edits: [
      ["maze.cpp", "leadsOut(r + 1, c) || leadsOut(r, c - 1)", "leadsOut(r, c - 1) || leadsOut(r + 1, c)"],
    ],
  },
  {
    name: "position-not-restored-after-south",
    from: "correct/latin1-stepping",
    fails: ["order"],
    may: ["recursion"],
    edits: [["maze.cpp", "isFound);\n\t\t\t\tcurRow--;\n", "isFound);\n"]],
  },
  {
    name: "right output does not settle a search that goes otherwise when it is run alone",
    fails: [],
    waits: [
      "walls",
      "visited",
      "look-ahead",
      "order",
      "recursion",
      "print-placement",
      "termination",
      "found-flag",
    ],
    edits: [
      ["maze.cpp", "#include <iostream>", "#include <iostream>\nint ahead = -1;"],
      ["maze.cpp", "FindExit(row, col + 1,", "FindExit(row, col + ahead,"],
      ["maze.cpp", "FindExit(row, col - 1,", "FindExit(row, col - ahead,"],
      ["proj5.cpp", "    bool found", "    extern int ahead;\n    ahead = 1;\n    bool found"],
    ],
  },
]);
