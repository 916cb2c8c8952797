import { testExamples } from "#testing/examples";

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
]);
