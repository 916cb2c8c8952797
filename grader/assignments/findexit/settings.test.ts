import { join } from "node:path";
import { expect, test } from "vitest";
import { loadCourse } from "#grader/course/course";
import { STOCK_RULES } from "#reference/findexit/rules";
import { folderWith } from "#testing/folders";
import { editionOf } from "./edition.ts";

const CAVE = `const int SIDE = 14;
class Cave {
public:
  Cave(std::ifstream&);
  void Show() const;
  void Explore(int, int, bool&);
private:
  char cells[SIDE][SIDE - 2];
  int height, width;
};`;

function load(settings, header = CAVE, more = "") {
  const folder = folderWith({
    "rubric.yaml": `assignment: findexit\nsettings:\n  ${settings}\n${more}`,
    "cave.h": header,
  });
  return loadCourse({ rubric: join(folder, "rubric.yaml") });
}

test("a rubric without these settings, or stored by the first release, means the stock handout", async () => {
  const { rubric } = await load("comparison: grids");
  const { comparison, wording } = rubric.settings;
  expect((await editionOf(rubric)).rules).toEqual(STOCK_RULES);
  expect(await editionOf({ ...rubric, settings: { comparison, wording } })).toMatchObject({
    rules: STOCK_RULES,
    files: (await editionOf(rubric)).files,
  });
});

test.each([
  ["order: senw", { order: ["S", "E", "N", "W"] }],
  ["order: S, E, N, W", { order: ["S", "E", "N", "W"] }],
  ["order: [south, East, NE]", { order: ["S", "E", "NE"] }],
  ["order: File", { orderInFile: true }],
  ["start: 2,3", { start: { row: 2, col: 3 } }],
  ["start: [2, 3]", { start: { row: 2, col: 3 } }],
  ["start: (2, 3)", { start: { row: 2, col: 3 } }],
  ["symbols: { wall: 1, open: 0 }", { symbols: { wall: "1", open: "0", exit: "E", visited: "*" } }],
  ["header: cave.h", { largest: { height: 12, width: 10 } }],
])("%s", async (settings, rules) => {
  expect((await editionOf((await load(settings)).rubric)).rules).toMatchObject(rules);
});

test.each([
  ["order: NESN", /line 3: settings\.order: list two or more/],
  ["order: NW", /line 3: settings\.order: none of these moves leads anywhere/],
  ["start: 0,0", /line 3: settings\.start: give a row/],
  ["start: 9,1", /line 3: settings\.start: 9,1 is outside .* 8×8/],
  ["symbols: { wall: O }", /line 3: settings\.symbols: the four symbols must differ/],
  ["symbols:\n    wall: #", /line 4: settings\.symbols\.wall: .*in quotes/],
  ["header: cave.h\n  driver: cave.cpp", /line 4: settings\.driver: cave\.cpp is the file of the class/],
  ["inputFile: ../maze.txt", /line 3: settings\.inputFile/],
  [
    'wording: { exploring: "At {row},{column}" }',
    /line 3: settings\.wording\.exploring: .*\{column\}; use \{row\} or \{col\}/,
  ],
  ['wording: { found: "Out at {row}" }', /line 3: settings\.wording\.found: .*takes no placeholder/],
  ["headerComment: [name, age]", /line 3: settings\.headerComment/],
])("%j is refused", async (settings, message) => {
  await expect(load(settings)).rejects.toThrow(message);
});

test.each([
  ["char cells[SIDE][SIDE - 2]", "char** cells", /must declare the maze as a char array/],
  ["14", "100", /bounds from 5 to 32/],
  ["void Explore(int, int, bool&);", "", /must declare a public search/],
  ["int height,", "int height @", /line 9 is not C\+\+/],
])("a header with %s as %j is refused with the reason", async (passage, replacement, message) => {
  await expect(load("header: cave.h", CAVE.replace(passage, replacement))).rejects.toThrow(message);
});

test("titles and hints follow the edition, unless they are the instructor's own", async () => {
  const settings = "header: cave.h\n  order: SENW\n  start: 2,2\n  inputFile: cave.txt";
  const { lines } = (await load(settings, CAVE, "lines:\n  walls: { title: FindExit and walls }")).rubric;
  expect(lines).toMatchObject({
    "class-name": { title: "The class is named Cave" },
    order: { title: "Explore explores south, east, north, west" },
    "input-filename": { title: "The program reads cave.txt" },
    "invokes-findexit": { title: "main starts the search at 2,2" },
    "print-output": { hint: expect.stringContaining("Try Show on") },
    walls: { title: "FindExit and walls" },
  });
});
