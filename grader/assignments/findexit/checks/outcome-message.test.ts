import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "verdicts-swapped",
    fails: ["outcome-message"],
    score: 95,
    edits: [["proj5.cpp", "if (found)", "if (!found)"]],
  },
  {
    name: "main-assigns-in-its-test-and-always-reports-success",
    fails: ["outcome-message"],
    edits: [["proj5.cpp", "if (found)", "if (found = true)"]],
  },
  {
    name: "only-the-search-prints-the-verdict",
    from: "correct/wrapper-and-helper",
    fails: ["outcome-message"],
    runsCommands: true,
    edits: [
      ["proj5.cpp", '    std::cout << (success ? "Found" : "No") << " exit!\\n";\n', ""],
      [
        "maze.cpp",
        "success = leadsOut(r, c);",
        'success = leadsOut(r, c);\n    std::cout << (success ? "Found exit!\\n" : "No exit!\\n");',
      ],
    ],
  },
  {
    name: "verdicts-in-other-words",
    fails: [],
    edits: [
      ["proj5.cpp", "Found exit!", "Hooray, FOUND EXIT"],
      ["proj5.cpp", "No exit!", "No exit found."],
    ],
  },
  {
    name: "the other verdict's word, negated, is no verdict",
    rubric: 'settings: { wording: { found: "Gold!", notFound: "Trapped." } }',
    fails: [],
    edits: [
      ["proj5.cpp", "Found exit!", "Gold!"],
      ["proj5.cpp", "No exit!", "Trapped. There is no gold in this cave."],
    ],
  },
]);
