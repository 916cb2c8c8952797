import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "starts-at-zero-zero",
    fails: ["invokes-findexit"],
    score: 95,
    edits: [["proj5.cpp", "FindExit(1, 1,", "FindExit(0, 0,"]],
  },
  {
    name: "searches-twice",
    fails: ["invokes-findexit"],
    edits: [["proj5.cpp", "    if (found)", "    puzzle.FindExit(1, 1, found);\n    if (found)"]],
  },
]);
