import { testExamples } from "#testing/examples";

testExamples("findexit", [
  {
    name: "never-goes-north",
    fails: ["recursion"],
    score: 85,
    edits: [["maze.cpp", "            FindExit(row - 1, col, found);\n", ""]],
  },
  {
    name: "bounds-check-confuses-rows-and-columns",
    fails: ["recursion"],
    edits: [["maze.cpp", "if (!found)", "if (!found && row <= maxCols && col <= maxRows)"]],
  },
  {
    name: "iterative-search-with-a-stack",
    fails: ["recursion"],
    may: ["look-ahead"],
    edits: [
      ["maze.cpp", "#include <iostream>", "#include <iostream>\n#include <stack>\n#include <utility>"],
      [
        "maze.cpp",
        "    if (!found)\n    {\n",
        "    std::stack<std::pair<int, int>> todo;\n    todo.push({row, col});\n    while (!found && !todo.empty())\n    {\n        row = todo.top().first;\n        col = todo.top().second;\n        todo.pop();\n",
      ],
      ["maze.cpp", "FindExit(row - 1, col, found)", "todo.push({row, col - 1})"],
      ["maze.cpp", "FindExit(row, col + 1, found)", "todo.push({row + 1, col})"],
      ["maze.cpp", "FindExit(row + 1, col, found)", "todo.push({row, col + 1})"],
      ["maze.cpp", "FindExit(row, col - 1, found)", "todo.push({row - 1, col})"],
    ],
  },
  {
    name: "search-is-a-stub",
    from: "correct/wrapper-and-helper",
    fails: [
      "walls",
      "visited",
      "look-ahead",
      "order",
      "recursion",
      "print-placement",
      "termination",
      "found-flag",
    ],
    score: 40,
    edits: [
      ["maze.h", "    bool leadsOut(int, int);\n\n", ""],
      ["maze.cpp", "/// True when", "/* does not work yet\n/// True when"],
      ["maze.cpp", "\n/// Stores the", "*/\n\n/// Stores the"],
      ["maze.cpp", "success = leadsOut(r, c);", "// TODO"],
    ],
  },
  {
    name: "a search that only moves while its flag is true still recurses",
    fails: ["outcome-message"],
    waits: ["found-flag", "look-ahead"],
    edits: [
      ["maze.cpp", "if (!found)", "if (found)"],
      ["maze.cpp", "found = true", "found = false"],
      ["proj5.cpp", "found = false", "found = true"],
      ["proj5.cpp", "if (found)", "if (!found)"],
    ],
  },
]);
