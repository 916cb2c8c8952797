import { testExamples } from "#testing/examples";

testExamples("creature", [
  {
    name: "two-warnings-one-in-a-header",
    fails: ["warnings"],
    score: 98,
    edits: [
      ["maze.cpp", "  std::string line;", "  int spare;\n  std::string line;"],
      [
        "creature.h",
        "private:\n",
        "private:\n  // Left over from debugging.\n  void trace(int level) const {}\n\n",
      ],
    ],
  },
  {
    name: "seven-warnings-reach-the-cap",
    fails: ["warnings"],
    score: 95,
    edits: [
      ["creature.cpp", "{ return step(", "{ int tries; return step("],
      ["maze.cpp", "  std::string line;", "  int i;\n  int j;\n  char ch;\n  std::string line;"],
    ],
  },
  {
    name: "warnings-only-in-main",
    fails: [],
    edits: [["main.cpp", "int main() {", "int main(int argc, char *argv[]) {"]],
  },
]);
