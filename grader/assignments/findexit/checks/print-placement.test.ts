import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "prints-on-the-exit",
    fails: ["print-placement"],
    score: 95,
    edits: [["maze.cpp", "found = true;", "found = true;\n            Print();"]],
  },
  {
    name: "prints-on-every-call",
    fails: ["print-placement"],
    edits: [
      ["maze.cpp", "            Print();\n", ""],
      ["maze.cpp", "    if (!found)", "    Print();\n    if (!found)"],
    ],
  },
  {
    name: "search-never-prints",
    fails: ["print-placement"],
    edits: [["maze.cpp", "            Print();\n", ""]],
  },
]);
