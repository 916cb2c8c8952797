import type { Symbols } from "#reference/creature/maze";
import { solve } from "#reference/creature/solve";
import { Doubt, type Report } from "../../../judging/check.ts";
import { excerpt } from "../../shared/excerpt.ts";
import { hasSurplusWalls, isRagged, type Legend, legendOf } from "../../shared/read-legend.ts";
import { marksEvidence } from "../evidence/marks-evidence.ts";
import { gridOf, type Load } from "../observe/loads.ts";
import { isSolved, type Searches } from "../observe/searches.ts";
import { type Attempt, endingOf } from "../probe/probe.ts";
import { check, type Found } from "./check.ts";
import { drawingOf, type Marks, marksIn, wrongMarkIn } from "./drawing.ts";
import { doubtOf, firstFair } from "./misread.ts";

/** A path this short has too few cells between its ends to show how a route is marked. */
const SHORT_PATH = 2;

export const marks = check({
  needs: ["searches", "loads", "canPrintMaze"],
  *judge({ searches, loads, canPrintMaze }, { symbols }) {
    const [handout] = searches.handout;
    const fresh = handout && loads.get(handout.maze);
    if (!handout || !fresh || !canPrintMaze)
      return yield new Doubt("The grader found no way to print the Maze.");
    if (fresh.misreading && !isSolved(handout)) return yield doubtOf(fresh);
    const legend = legendIn(fresh);
    if (!("stride" in legend)) return yield legend;

    // Row numbers in front of a maze change their width at 10.
    const right = rightAttempts(searches).filter(({ maze }) => legend.offset < 2 || maze.rows.length < 10);
    const isEnough = right.some(({ path = "" }) => path.length > SHORT_PATH);
    if (!isEnough && handout.path === undefined)
      return yield { mistake: "no picture", message: "The search never returned, so there is no picture." };
    const drawings = new Map((isEnough ? right : [handout]).map((each) => [each, drawingOf(each, legend)]));
    const used = marksIn([...drawings.values()], symbols);
    const faultIn = (attempt: Attempt): Found | undefined => {
      const drawing = drawings.get(attempt) ?? drawingOf(attempt, legend);
      const { cell, ...fault } = wrongMarkIn(drawing, used) ?? {};
      if (!("mistake" in fault)) return undefined;
      const recheck = isEnough
        ? (other: Attempt) => (isSolved(other) ? faultIn(other) : undefined)
        : undefined;
      if (attempt.picture === undefined) return { ...printCrash(attempt), recheck };
      return { ...fault, attempt, recheck, draw: () => marksEvidence(drawing, cell) };
    };
    const reports = [...firstFair([...drawings.keys()], loads, faultIn)];
    if (reports.length > 0) return yield* reports;

    const solvesMost = right.length * 3 >= searches["no-loop"].length * 2;
    const bare =
      solvesMost &&
      used.explored.size === 0 &&
      [...drawings.values()].find(({ attempt }) => solve(attempt.maze).deadEnds.length > 0);
    if (!bare) return yield* notesOn(used, legend, symbols);
    const message = `None of the ${drawings.size} solved mazes shows a ${symbols.visited}, although no search finds all their routes without entering a dead end.`;
    yield { mistake: "explored cells left blank", message, attempt: bare.attempt, ...marksEvidence(bare) };
  },
});

/** How the Maze prints itself before any search, or what is wrong with that. */
function legendIn(fresh: Load): Legend | Found | Doubt {
  const { picture = "", setup } = fresh;
  const grid = gridOf(fresh);
  const isPlain = [...picture].every(
    (symbol) => [grid.wall, grid.open].includes(symbol) || /[\s\0]/.test(symbol),
  );
  const legend = legendOf(picture, grid) ?? (isPlain ? { ...grid, offset: 0, stride: 1 } : undefined);
  const shown = { expected: grid.rows.join("\n"), actual: excerpt(picture.trimEnd()) };
  const wrong = (mistake: string, message: string): Found => ({
    ...setup.parts.printMaze?.place,
    ...shown,
    mistake,
    message,
    attempt: fresh,
  });
  if (legend)
    return hasSurplusWalls(picture, grid, legend)
      ? wrong("walls changed", "The printed maze has more walls than the file.")
      : legend;
  if (isRagged(picture, grid))
    return wrong("prints no grid", "Printing the Maze does not show its cells in rows and columns.");
  return new Doubt("The grader cannot read the maze as it is printed.", shown);
}

/** Where some path around a loop is wrong, one that is legal by luck need not be the one that was marked. */
function rightAttempts(searches: Searches): Attempt[] {
  return [...searches["no-loop"].filter(isSolved), ...(searches.loops.every(isSolved) ? searches.loops : [])];
}

function printCrash(attempt: Attempt): Found {
  const { mistake, did } = endingOf(attempt);
  const message = `While the solved maze was being printed, the program ${did}.`;
  return { ...attempt.setup.parts.printMaze?.place, mistake, message, attempt };
}

function notesOn(
  { route, explored }: Marks,
  legend: Legend,
  { wall, path, visited }: Symbols,
): Report<Found>[] {
  const messages = [
    !(route.has(path) && [...explored].every((each) => each === visited)) &&
      `The route is drawn with ${[...route].join(" ")} and explored cells with ${[...explored].join(" ")}, where the handout has ${path} and ${visited}.`,
    legend.wall !== wall && `Walls are drawn with ${legend.wall}, where the handout has ${wall}.`,
  ];
  return messages.flatMap((message) => (message ? { note: { message, strict: "mark-symbols" } } : []));
}
