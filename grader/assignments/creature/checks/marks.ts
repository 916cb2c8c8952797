import { isOpen, type Symbols } from "#reference/creature/maze";
import { type Cell, cellsOf, keyOf, nameOf, reachable, symbolAt } from "#reference/grid";
import { Doubt, ifSeen, type Report } from "../../../judging/check.ts";
import { excerpt } from "../../shared/excerpt.ts";
import { hasSurplusWalls, isRagged, type Legend, legendOf } from "../../shared/read-legend.ts";
import { exploresAsReference, marksEvidence } from "../evidence/marks-evidence.ts";
import { type Drawing, drawingOf, type Marks, marksIn } from "../observe/drawing.ts";
import { gridOf, type Load } from "../observe/loads.ts";
import { fallenOn } from "../observe/sanitized.ts";
import { isSolved, readsAsPath, referenceOn, type Searches } from "../observe/searches.ts";
import { oncePerDigest } from "../probe/digests.ts";
import { type Attempt, endingOf } from "../probe/probe.ts";
import { check, type Found } from "./check.ts";
import { firstFault, misreadDoubt } from "./first-fault.ts";

/** A path this short has too few cells between its ends to show how a route is marked. */
const SHORT_PATH = 2;

type WrongMark = Pick<Found, "mistake" | "message" | "kind"> & { cell?: Cell };

const wrongMarkOnce = oncePerDigest<WrongMark | undefined>();

export const marks = check({
  needs: ["searches", "loads", "canPrintMaze"],
  judge({ searches, sanitized, loads, canPrintMaze }, { symbols, order }) {
    const [handout] = searches.handout;
    const fresh = handout && loads.get(handout.maze);
    if (!handout || !fresh || !canPrintMaze) return [new Doubt("The grader found no way to print the Maze.")];
    const misread = !isSolved(handout) && misreadDoubt([fresh]);
    const legend = misread || legendIn(fresh);
    if (!("stride" in legend)) return [legend];

    // Row numbers in front of a maze change their width at 10.
    const isReadable = ({ maze }: Attempt): boolean => legend.offset < 2 || maze.rows.length < 10;
    const right = rightAttempts(searches).filter(isReadable);
    const isEnough = right.some(({ path = "" }) => path.length > SHORT_PATH);
    if (!isEnough && (handout.path === undefined || fallenOn(handout, ifSeen(sanitized))))
      return [
        {
          kind: "no picture",
          mistake: "no picture",
          message: "The search never returned, so there is no picture.",
        },
      ];
    const judged = isEnough ? right : [handout];
    const drawing = (attempt: Attempt): Drawing => drawingOf(attempt, legend);
    const used = marksIn(judged, legend, symbols);
    const style = JSON.stringify([legend, [...used.route], [...used.explored]]);
    const shown = (attempt: Attempt, { cell, ...fault }: WrongMark): Found => ({
      ...fault,
      attempt,
      draw: () => marksEvidence(attempt, drawing(attempt), { ...fault, cell }, order),
    });

    const isLikeReference = (attempt: Attempt): boolean =>
      exploresAsReference(attempt, drawing(attempt), order);
    const faultIn = (attempt: Attempt): Found | undefined => {
      const wrong = wrongMarkOnce(attempt.digest, style, () => wrongMarkIn(attempt, drawing(attempt), used));
      if (!wrong) return undefined;
      const recheck = (other: Attempt): Found | undefined =>
        isSolved(other) && (isLikeReference(other) || !isLikeReference(attempt)) ? faultIn(other) : undefined;
      const fault = attempt.picture === undefined ? printCrash(attempt) : shown(attempt, wrong);
      return { ...fault, recheck: isEnough ? recheck : undefined };
    };
    const faulty = judged.filter(faultIn);
    // A maze on which the pictures differ in nothing but the fault is shown first.
    if (faulty.length > 0)
      return firstFault([faulty.find(isLikeReference) ?? [], faulty].flat(), loads, faultIn);

    const solvesMost = right.length * 3 >= searches["no-loop"].length * 2;
    const hasDeadEnds = ({ maze }: Attempt): boolean => referenceOn(maze).deadEnds.length > 2;
    const solved = solvesMost && used.explored.size === 0 && judged.find(hasDeadEnds);
    if (!solved) return notesOn(used, legend, symbols);
    // Whatever its order, a search that finds no route has been in every dead end.
    const closed = searches["no-route"]
      .filter(isReadable)
      .filter(hasDeadEnds)
      .find(
        ({ path, picture }) =>
          picture !== undefined && !readsAsPath(path ?? "") && !picture.includes(symbols.visited),
      );
    const why = closed
      ? "Nor does this one, which has no route, so that every open cell has to be explored."
      : "No search finds all their routes without entering a dead end.";
    const message = `None of the ${judged.length} solved mazes shows a ${symbols.visited}. ${why}`;
    return [
      shown(closed ?? solved, { kind: "marks missing", mistake: "explored cells left blank", message }),
    ];
  },
});

/** Walls stay, the route has its mark, and any other mark is that of an explored cell which marked cells lead to. */
function wrongMarkIn(
  { maze, setup }: Attempt,
  { rows, route, on, off }: Drawing,
  used: Marks,
): WrongMark | undefined {
  const { wall, open } = setup.symbols;
  const at = (cell: Cell): string => symbolAt(rows, cell) ?? open;
  const wrong = (cell: Cell | undefined, mistake: string, but: string): WrongMark | undefined =>
    cell && {
      kind: isOpen(maze, cell) ? "marks missing" : undefined,
      mistake,
      cell,
      message: `In the printed maze, ${nameOf(cell)} ${at(cell) === " " ? "is blank" : `shows ${at(cell)}`}, but ${but}.`,
    };
  if (rows.every((row) => row.trim() === ""))
    return { mistake: "prints nothing", message: "Printing the Maze shows nothing." };
  const explored = off.filter((cell) => at(cell) !== open);
  const trodden = new Set([...route, ...explored].map(keyOf));
  const joined = reachable(maze.start, (cell) => trodden.has(keyOf(cell)));
  return (
    wrong(
      cellsOf(maze.rows).find((cell) => !isOpen(maze, cell) && at(cell) !== wall),
      "walls changed",
      "it is a wall",
    ) ??
    wrong(
      on.find((cell) => !used.route.has(at(cell))),
      "route not starred",
      "it is on the route",
    ) ??
    wrong(
      explored.find((cell) => !used.explored.has(at(cell))),
      "dead ends marked wrongly",
      "it is not on the route",
    ) ??
    wrong(
      explored.find((cell) => !joined.has(keyOf(cell))),
      "explored cells left blank",
      "the cells that lead to it are not marked as explored",
    )
  );
}

/** How the Maze prints itself before any search, or what is wrong with that. */
function legendIn(fresh: Load): Legend | Found | Doubt {
  const { picture = "", setup } = fresh;
  const grid = gridOf(fresh);
  const usesGridSymbols = [...picture].every(
    (symbol) => [grid.wall, grid.open].includes(symbol) || /[\s\0]/.test(symbol),
  );
  const legend =
    legendOf(picture, grid) ??
    (usesGridSymbols ? { wall: grid.wall, open: grid.open, offset: 0, stride: 1 } : undefined);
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

/** Mazes with loops count only if all are solved: a faulty search can return a legal route, and mark another. */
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
