import { expect, test } from "vitest";
import { testExamples } from "#testing/examples";
import { findingOf } from "#testing/findexit-snippets";
import { outcomeOf } from "#testing/snippets";
import { constructorParameters } from "./constructor-parameters.ts";

test.each([
  ["Maze(std::ifstream&);", "pass"],
  ["Maze(); Maze(ifstream & in);", "pass"],
  ["Maze(File&);", "pass"],
  ["Maze(string name);", "wrong type"],
  ["Maze();", "wrong number"],
  ["Maze(ifstream&, int);", "wrong number"],
  ["Maze(int, ifstream&);", "wrong number; wrong order"],
])("%s: %s", async (members, outcome) => {
  const files = { "maze.h": `typedef std::ifstream File;\nclass Maze { ${members} };` };
  expect(outcomeOf(await findingOf(constructorParameters, files))).toBe(outcome);
});

testExamples("findexit", [
  {
    name: "constructor-takes-a-file-name",
    fails: ["constructor-parameters"],
    score: 95,
    edits: [
      ["maze.h", "#include <fstream>", "#include <fstream>\n#include <string>"],
      ["maze.h", "Maze(std::ifstream&)", "Maze(std::string)"],
      ["maze.cpp", "(std::ifstream& in)\n{\n", "(std::string name)\n{\n    std::ifstream in(name);\n"],
      ["proj5.cpp", 'std::ifstream input("maze.txt");\n    Maze puzzle(input);', 'Maze puzzle("maze.txt");'],
    ],
  },
  {
    name: "constructor-takes-an-fstream",
    fails: ["constructor-parameters"],
    score: 95,
    edits: [
      ["maze.h", "std::ifstream&", "std::fstream&"],
      ["maze.cpp", "std::ifstream&", "std::fstream&"],
      ["proj5.cpp", 'std::ifstream input("maze.txt")', 'std::fstream input("maze.txt", std::ios::in)'],
    ],
  },
  {
    name: "constructor-has-an-extra-parameter",
    fails: ["constructor-parameters"],
    edits: [
      ["maze.h", "std::ifstream&", "std::ifstream&, char"],
      ["maze.cpp", "std::ifstream& in", "std::ifstream& in, char wall"],
      ["maze.cpp", "= 'X';", "= wall;"],
      ["proj5.cpp", "puzzle(input)", "puzzle(input, 'X')"],
    ],
  },
]);
