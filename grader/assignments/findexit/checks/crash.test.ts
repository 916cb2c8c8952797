import { expect } from "vitest";
import { lineOf, testExamples } from "#testing/examples";

const codeAt = (grade, files) => {
  const [{ file, line }] = lineOf(grade, "crash").evidence;
  return String(files[file]).split("\n")[line - 1];
};

testExamples("findexit", [
  {
    name: "deletes-the-maze-twice",
    from: "correct/heap-and-functions",
    fails: ["crash"],
    score: 65,
    edits: [["proj5.cpp", "    report(solve(*maze));\n", "    report(solve(*maze));\n    delete maze;\n"]],
  },
  {
    name: "crashes-only-without-an-exit",
    fails: ["crash"],
    may: ["recursion", "found-flag"],
    edits: [
      [
        "maze.cpp",
        "#include <iostream>\n",
        "#include <iostream>\n#include <vector>\n\nstd::vector<int> trail;\n",
      ],
      ["maze.cpp", "            Print();\n", "            Print();\n            trail.push_back(row);\n"],
      [
        "maze.cpp",
        "            FindExit(row, col - 1, found);\n",
        "            FindExit(row, col - 1, found);\n            if (!found)\n            {\n                trail.pop_back();\n                std::cout << \"Back to row \" << trail.at(trail.size() - 1) << '\\n';\n            }\n",
      ],
    ],
  },
  {
    name: "pauses-before-closing",
    fails: [],
    edits: [
      ["proj5.cpp", "#include <fstream>", "#include <cstdlib>\n#include <fstream>"],
      ["proj5.cpp", "    return 0;", '    system("pause");\n    std::cin.get();\n    return 0;'],
    ],
  },
  { name: "main-returns-minus-one", fails: [], edits: [["proj5.cpp", "return 0;", "return -1;"]] },
  {
    name: "leaks-the-maze",
    from: "correct/heap-and-functions",
    fails: [],
    edits: [["proj5.cpp", "    delete maze;\n", ""]],
  },
  {
    name: "a hang is shown at the loop that never ends, and not at one that it calls",
    fails: ["crash"],
    edits: [["proj5.cpp", "    return 0;", "    while (found)\n        puzzle.Print();\n    return 0;"]],
    verify: (grade, files) => expect(codeAt(grade, files)).toContain("while (found)"),
  },
  {
    name: "an exception at the exit costs no more than the crash",
    from: "misjudged/throws-at-the-exit",
    fails: ["crash"],
  },
  {
    name: "moves that an exception cuts off are no look-ahead",
    fails: ["crash"],
    edits: [["maze.cpp", "FindExit(row + 1,", "if (maze[1][2] == 'X') throw 1;\n FindExit(row + 1,"]],
  },
  {
    name: "an exception that main catches is a way to end the search",
    fails: [],
    edits: [
      ["maze.cpp", "found = true;", "found = true; throw 1;"],
      ["proj5.cpp", "puzzle.FindExit(1, 1, found);", "try { puzzle.FindExit(1, 1, found); } catch (int) {}"],
    ],
  },
]);
