import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "search-always-reports-success",
    fails: ["found-flag"],
    score: 95,
    edits: [
      [
        "maze.cpp",
        "col - 1, found);\n",
        "col - 1, found);\n            if (row == 1 && col == 1)\n                found = true;\n",
      ],
    ],
  },
  {
    name: "flag-never-initialised",
    fails: ["found-flag"],
    score: 95,
    edits: [["proj5.cpp", "bool found = false;", "bool found;"]],
  },
  {
    name: "flag-never-initialised-but-always-overwritten",
    from: "correct/wrapper-and-helper",
    fails: [],
    edits: [["proj5.cpp", "bool success = false;", "bool success;"]],
  },
  {
    name: "stops-on-a-global-and-forgets-the-flag",
    fails: ["found-flag"],
    edits: [
      ["maze.cpp", "#include <iostream>\n", "#include <iostream>\n\nbool finished = false;\n"],
      ["maze.cpp", "if (!found)", "if (!finished)"],
      ["maze.cpp", "found = true;", "finished = true;"],
    ],
  },
  {
    name: "stops-on-a-static-and-sets-the-flag",
    fails: [],
    edits: [
      ["maze.cpp", "    if (!found)", "    static bool finished = false;\n    if (!finished)"],
      ["maze.cpp", "found = true;", "found = finished = true;"],
    ],
  },
]);
