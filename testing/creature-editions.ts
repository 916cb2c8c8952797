import fc from "fast-check";
import { type Files, fixture } from "./files.ts";

/** An edition of Creature, as what stands in place of the model solution's names, symbols and order. */
export const STOCK = {
  names: {
    Creature: "Creature",
    Maze: "Maze",
    solve: "solve",
    atExit: "atExit",
    go: "go",
    isClear: "isClear",
  },
  symbols: { wall: "x", open: " ", path: "*", visited: "+" },
  order: null,
  noRoute: null,
};

export const editions = fc.record(
  {
    names: fc.record({
      Creature: fc.constantFrom("Robot", "Mouse", "Creature"),
      Maze: fc.constantFrom("Cave", "Labyrinth", "Maze"),
      solve: fc.constantFrom("escape", "Solve", "findWay"),
      atExit: fc.constantFrom("isFree", "AtExit", "onGoal"),
      go: fc.constantFrom("hop", "Go", "move"),
      isClear: fc.constantFrom("canEnter", "IsClear"),
    }),
    symbols: fc
      .shuffledSubarray([..."#.o@01*+x-"], { minLength: 4, maxLength: 4 })
      .map(([wall, open, path, visited]) => ({ wall, open, path, visited })),
    order: fc.option(
      fc.shuffledSubarray([..."NESW"], { minLength: 4 }).map((ways) => ways.join("")),
      { freq: 3 },
    ),
    noRoute: fc.constantFrom("none", "?", null),
  },
  { noNullPrototype: true },
);

const WAYS = { N: "North", E: "East", S: "South", W: "West" };

/** The model solution or the starter, perhaps with faults, as a student of the edition would write it. */
export function rewritten(files: Files, { names, symbols, order, noRoute }): Files {
  const symbolFor = Object.fromEntries(Object.keys(symbols).map((key) => [STOCK.symbols[key], symbols[key]]));
  const fileName = (text) =>
    text.replace(/(creature|maze)(?=\.(h|cpp)\b)/g, (stem) =>
      names[stem === "maze" ? "Maze" : "Creature"].toLowerCase(),
    );
  const ways = [...(order ?? "WENS")];
  const code = (text) =>
    fileName(text)
      .replace(/route = go\w+/g, () => `route = go${WAYS[ways.shift()]}`)
      .replace('NO_ROUTE = "X"', `NO_ROUTE = "${noRoute ?? "X"}"`)
      .replace(/'([x *+])'/g, (_, symbol) => `'${symbolFor[symbol]}'`)
      .replace(/\b(Creature|Maze|solve|atExit|isClear)\b|\bgo(?=[NESW])/g, (name) => names[name]);
  const sources = Object.entries(files).filter(([name]) => name !== "maze.txt");
  return Object.fromEntries(sources.map(([name, text]) => [fileName(name), code(`${text}`)]));
}

export function rubricOf(edition): string {
  const { symbols, order, noRoute } = edition;
  const [[header, headerText]] = Object.entries(
    rewritten({ "creature.h": fixture("creature/starter")["creature.h"] }, edition),
  );
  return JSON.stringify({ settings: { header, headerText, symbols, order, noRoute } });
}
