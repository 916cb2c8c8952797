import { testExamples } from "#testing/examples";

testExamples("creature", [
  {
    name: "no-route-returns-the-moves-it-tried",
    from: "correct/path-member-prints-moves",
    fails: ["no-path"],
    score: 97,
    edits: [
      ["creature.h", "string trail;", "string trail, tried;"],
      ["creature.cpp", "trail.push_back(move);", "trail.push_back(move);\n    tried.push_back(move);"],
      ["creature.cpp", '"There is no way out."', "tried"],
    ],
  },
  {
    name: "no-route-overflows-the-stack",
    fails: ["no-path"],
    may: ["edge-cases"],
    score: 97,
    edits: [
      [
        "creature.cpp",
        "  return explore(maze);",
        "  std::string route = explore(maze);\n  if (route == NO_ROUTE) route = solve(maze);\n  return route;",
      ],
    ],
  },
  {
    name: "no-route-hangs",
    fails: ["no-path"],
    score: 97,
    edits: [
      [
        "creature.cpp",
        "  return explore(maze);",
        "  std::string route;\n  while (!atExit(maze)) route = explore(maze);\n  return route;",
      ],
    ],
  },
  {
    name: "no-route-throws",
    from: "correct/recursive-lambda-heap-grid",
    fails: ["no-path"],
    score: 97,
    edits: [
      ["creature.cpp", '#include "creature.h"', '#include "creature.h"\n\n#include <stdexcept>'],
      ["creature.cpp", 'return "NO PATH";', 'throw std::runtime_error("trapped");'],
    ],
  },
  {
    name: "no-route-calls-exit-0",
    from: "correct/recursive-lambda-heap-grid",
    fails: ["no-path"],
    score: 97,
    edits: [
      [
        "creature.cpp",
        '#include "creature.h"',
        '#include "creature.h"\n\n#include <cstdlib>\n#include <iostream>',
      ],
      ["creature.cpp", 'return "NO PATH";', 'std::cout << "Trapped!" << std::endl;\n        std::exit(0);'],
    ],
  },
  {
    name: "another-result-than-the-required-one",
    rubric: "settings: { order: WENS, noRoute: none }",
    fails: ["no-path"],
  },
]);
