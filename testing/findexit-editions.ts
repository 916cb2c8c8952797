import fc from "fast-check";
import { stringify } from "yaml";
import { DIRECTIONS, HEADINGS, step } from "#reference/grid";
import type { Files } from "./files.ts";
import { type Edit, modelEdited } from "./snippets.ts";

export const STOCK = {
  names: ["Maze", "Print", "FindExit", "maze", "proj5"],
  inputFile: "maze.txt",
  order: DIRECTIONS,
  start: [1, 1],
  symbols: ["X", "O", "E", "*"],
  bounds: [10, 10],
};

export const editions = fc.record({
  names: fc.constantFrom(
    STOCK.names,
    ["Cave", "Show", "Explore", "cave", "lab7"],
    ["Garden", "draw", "walk", "Garden", "main"],
  ),
  inputFile: fc.constantFrom("maze.txt", "cave.txt", "level 1.dat"),
  order: fc.oneof(
    fc.constant("file"),
    fc.shuffledSubarray([...DIRECTIONS], { minLength: 4 }),
    fc.shuffledSubarray([...HEADINGS], { minLength: 8 }),
  ),
  start: fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 3 })),
  symbols: fc.constantFrom(STOCK.symbols, ["#", ".", "G", "o"], ["1", "0", "9", "+"], ["O", "X", "*", "E"]),
  bounds: fc.constantFrom([10, 10], [8, 13], [14, 14]),
});

/** The rubric file of an edition, with its provided header inside. */
export function rubricOf(edition): string {
  const { names, inputFile, order, start, symbols } = edition;
  const [wall, open, exit, visited] = symbols;
  const header = `${names[3]}.h`;
  const headerText = solutionFor(edition)[header].replace(/^\/\/.*\n/gm, "");
  const settings = { header, headerText, driver: `${names[4]}.cpp`, inputFile, order, start: start.join() };
  return stringify({ settings: { ...settings, symbols: { wall, open, exit, visited } } });
}

/** The model solution with a loop over its moves, edited in the stock handout's words and then put into an edition's. */
export function solutionFor({ names, inputFile, order, start, symbols, bounds }, edits: Edit[] = []): Files {
  const moves = order === "file" ? DIRECTIONS : order;
  const steps = (side) => `{${moves.map((move) => step({ row: 0, col: 0 }, move)[side])}}`;
  const pick = order === "file" ? 'std::string("NESW").find(order[nth])' : "nth";
  const files = modelEdited(
    "findexit",
    [
      "maze.cpp",
      "FindExit(row - 1, col, found);\n            FindExit(row, col + 1, found);\n            FindExit(row + 1, col, found);\n            FindExit(row, col - 1, found);",
      `const int moves = ${moves.length}, down[] = ${steps("row")}, right[] = ${steps("col")};
            for (int turn = 0; turn < moves; turn++)
            {
                int nth = turn, move = ${pick};
                FindExit(row + down[move], col + right[move], found);
            }`,
    ],
    ...(order === "file"
      ? [
          ["maze.h", "int maxCols;", "int maxCols;\n    std::string order;"],
          ["maze.cpp", "    in >> maxRows", "    in >> order;\n    in >> maxRows"],
        ]
      : []),
    ...edits,
  );
  const words = {
    ...Object.fromEntries(STOCK.symbols.map((symbol, nth) => [`'${symbol}'`, `'${symbols[nth]}'`])),
    ...Object.fromEntries(STOCK.names.slice(0, 3).map((name, nth) => [name, names[nth]])),
    "maze.h": `${names[3]}.h`,
    "maze.cpp": `${names[3]}.cpp`,
    "proj5.cpp": `${names[4]}.cpp`,
    "maze.txt": inputFile,
    "(1, 1,": `(${start},`,
    "[10][10]": `[${bounds[0]}][${bounds[1]}]`,
    "i < 10": `i < ${bounds[0]}`,
    "j < 10": `j < ${bounds[1]}`,
  };
  const pattern = RegExp(
    Object.keys(words)
      .map((word) => word.replace(/[^\w ]/g, "\\$&"))
      .join("|"),
    "g",
  );
  const fitted = (text) => String(text).replace(pattern, (word) => words[word]);
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [fitted(name), fitted(text)]));
}
