import { testExamples } from "#testing/examples";

const STEPS = ["input-filename", "opens-file", "instantiates-maze", "invokes-findexit", "outcome-message"];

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
  ...[
    ["std::ifstream input", "return 0;", STEPS],
    ["std::ifstream input", "if (true) { exit(0); }", STEPS],
    ["std::ifstream input", "return 0; }\n// Never called.\nint run() {", STEPS],
    ["bool found", "return 0;", STEPS.slice(3)],
    ["bool found", "if (false) return 0;", []],
  ].map(([step, code, fails]) => ({
    name: `${JSON.stringify(code)} before ${step}`,
    fails,
    edits: [
      ["proj5.cpp", "<fstream>", "<fstream>\n#include <cstdlib>"],
      ["proj5.cpp", step, `${code}\n${step}`],
    ],
  })),
  {
    name: "searches until it finds an exit",
    fails: ["invokes-findexit", "crash"],
    edits: [["proj5.cpp", "puzzle.FindExit", "while (!found) puzzle.FindExit"]],
  },
  {
    name: "searches from every cell",
    fails: ["invokes-findexit"],
    edits: [
      [
        "proj5.cpp",
        "puzzle.FindExit(1, 1,",
        "for (int n = 0; n < 64; n++) puzzle.FindExit(1 + n / 8, 1 + n % 8,",
      ],
    ],
  },
]);
