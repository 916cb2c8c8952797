import { expect, test } from "vitest";
import { readHandout } from "./handout.ts";

const HEADER = `class Cave;
class Robot {
public:
  Robot(int row, int col);
  Robot(const Robot &) = delete;
  bool canHopNorth(const Cave &cave) const;
  std::string escape(Cave *cave);
  bool isFree(const Cave &cave) const;
  bool goNorth(Cave &cave);
  bool hopSouth(Cave &cave);
};`;

test("the parts of a header are found under any names", async () => {
  const { creatureName, mazeName, solve, atExit, go, printLocation, functions } = await readHandout(HEADER);
  expect([creatureName, mazeName, solve.name, atExit.name]).toEqual(["Robot", "Cave", "escape", "isFree"]);
  expect([go.get("N").name, go.get("S").name, go.get("E"), printLocation]).toEqual([
    "goNorth",
    "hopSouth",
    undefined,
    undefined,
  ]);
  expect(functions).toHaveLength(6);
});

test.each([
  ["public:", "private:", /no class has a public function that takes the maze/],
  ["std::string escape", "void escape", /line 7, .*escape must return the path/],
  ["int row, int col", "", /line 2, .*Robot needs a public constructor that takes a row and a column/],
  ["};", "", /it is not C\+\+/],
])("with %j as %j, a header is refused", async (passage, replacement, why) => {
  await expect(readHandout(HEADER.replace(passage, replacement))).rejects.toThrow(why);
});
