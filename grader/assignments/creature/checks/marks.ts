import { type Fault, type Finding, fail, pass, review, skipped } from "#grader/model/finding";
import { checkPath } from "#reference/creature/check-path";
import { marked, solve } from "#reference/creature/solve";
import { sameCell, symbolAt } from "#reference/grid";
import { excerpt } from "../../shared/excerpt.ts";
import { isOfClass } from "../anatomy.ts";
import { type Drawing, drawingOf, type Slip, type Symbols, slipIn, symbolsOf } from "../drawing.ts";
import type { Attempt, Driver } from "../driver.ts";
import type { Searches } from "../judge-paths.ts";
import { hasSurplusWalls, type Legend, legendOf, PLAIN } from "../picture.ts";
import { pictureOf, reproduction } from "../reproduce.ts";
import { smallest } from "../smallest.ts";

/** A path this short has too few cells between its ends to show how a route is marked. */
const SHORT_PATH = 2;

export async function marks(searches: Searches): Promise<Finding> {
  const { driver, attempts } = searches;
  const [handout] = attempts["sample-path"];
  if (!handout || !driver.can("print_maze")) return review("The grader found no way to print the Maze.");
  const [fresh] = await driver.run("load", [handout.maze]);
  const printed = fresh?.picture ?? "";
  const legend = legendOf(printed, handout.maze) ?? (/^[x\s\0]*$/.test(printed) ? PLAIN : undefined);
  if (!legend)
    return review("The grader cannot read the maze as it is printed.", { actual: excerpt(printed) });
  if (hasSurplusWalls(printed, handout.maze, legend)) {
    return fail({
      ...reproduction(driver, "load", handout.maze),
      ...driver.anatomy.printMaze?.place,
      mistake: "walls changed",
      message: "The printed maze has more walls than the file.",
      expected: handout.maze.rows.join("\n"),
      actual: excerpt(printed.trimEnd()),
    });
  }

  // Row numbers in front of a maze change their width at 10.
  const right = rightAttempts(searches).filter(({ maze }) => legend.offset < 2 || maze.rows.length < 10);
  const isEnough = right.some(({ path = "" }) => path.length > SHORT_PATH);
  const judged = isEnough ? right : [handout];
  if (!isEnough && handout.path === undefined)
    return skipped("solve never returned on the handout's maze, which sample-path pays for.");
  const drawings = judged.map((attempt) => drawingOf(attempt, legend));
  const symbols = symbolsOf(drawings);
  const solvesMost = right.length * 3 >= attempts["unique-path"].length * 2;
  const index = drawings.findIndex((drawing) => slipIn(drawing, symbols));
  const failure = judged[index];
  if (!failure)
    return solvesMost && symbols.explored.size === 0
      ? unexplored(driver, drawings)
      : withNotes(symbols, legend);

  const copy = driver.anatomy.solve?.parameters.find((each) => isOfClass(each, driver.anatomy.mazeClass));
  if (copy?.type.indirection === "")
    return skipped("solve marks a copy of the Maze, which interface pays for.");
  const isFailure = (each: Attempt): boolean =>
    !checkPath(each.maze, each.path ?? "").fault && !!slipIn(drawingOf(each, legend), symbols);
  const shown = isEnough ? await smallest(driver, "solve", failure, isFailure) : failure;
  const drawing = drawingOf(shown, legend);
  if (shown.picture !== undefined) return fail(faultOf(driver, drawing, slipIn(drawing, symbols)));
  const { mistake, did } = driver.explain(shown);
  const message = `While the solved maze was being printed, the program ${did}.`;
  return fail({
    ...reproduction(driver, "solve", shown.maze),
    ...driver.anatomy.printMaze?.place,
    mistake,
    message,
  });
}

/** Where valid-path fails, a path that is legal by luck need not be the one that was marked. */
function rightAttempts({ attempts, failures }: Searches): Attempt[] {
  const wrong = new Set(failures["unique-path"]);
  const several = failures["valid-path"].length === 0 ? attempts["valid-path"] : [];
  return [...attempts["unique-path"].filter((each) => !wrong.has(each)), ...several];
}

function unexplored(driver: Driver, drawings: Drawing[]): Finding {
  const drawing = drawings.find(({ maze }) => solve(maze).deadEnds.length > 0);
  const message = `None of the ${drawings.length} solved mazes shows a +, although no search finds all their routes without entering a dead end.`;
  return drawing ? fail(faultOf(driver, drawing, { mistake: "explored cells left blank", message })) : pass();
}

function withNotes({ route, explored }: Symbols, { wall }: Legend): Finding {
  const messages = [
    !(route.has("*") && [...explored].every((each) => each === "+")) &&
      `The route is drawn with ${[...route].join(" ")} and explored cells with ${[...explored].join(" ")}, where the handout has * and +.`,
    wall !== PLAIN.wall && `Walls are drawn with ${wall}, where the handout has x.`,
  ];
  return pass(messages.flatMap((message) => (message ? { message, strict: "mark-symbols" } : [])));
}

function faultOf(driver: Driver, { maze, rows, route, off }: Drawing, slip: Slip | undefined): Fault {
  const { mistake = "", message = "", cell } = slip ?? {};
  const own = off.filter((each) => symbolAt(rows, each) !== " ");
  const deadEnds = cell
    ? own
    : solve(maze).deadEnds.filter((each) => !route.some((one) => sameCell(one, each)));
  return {
    ...reproduction(driver, "solve", maze),
    ...driver.anatomy.solve?.place,
    mistake,
    message: cell ? `In the printed maze, ${message.replace(/^The/, "the")}` : message,
    pictures: {
      expected: { ...pictureOf(maze), rows: marked(maze, { route, deadEnds }) },
      actual: { ...pictureOf(maze), rows, wrong: cell },
    },
  };
}
