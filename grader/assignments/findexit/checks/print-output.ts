import { Doubt, ifSeen, type Report } from "#grader/judging/check";
import { explainCrash } from "#grader/sandbox/explain";
import { crashed } from "#grader/sandbox/protocol";
import { mazeText, playArea } from "#reference/findexit/maze";
import { canonicalOutput, printed } from "#reference/findexit/output";
import { cellsOf, nameOf, symbolAt } from "#reference/grid";
import { excerpt } from "../../shared/excerpt.ts";
import { linesOf } from "../../shared/read-grid.ts";
import type { Edition } from "../edition.ts";
import type { Printing } from "../observe/printing.ts";
import type { Program, ProgramRun } from "../observe/program.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";
import { check, type Found } from "./check.ts";

export const printOutput = check({
  needs: ["parts", "flawlessRuns"],
  runs: true,
  *judge({ parts, printings, program, flawlessRuns }, edition) {
    const isRight = ifSeen(program)?.runs.every((each) => each.hasRightGrids);
    if (printings instanceof Doubt) {
      if (neverPrints(parts, program))
        yield {
          mistake: "no Print",
          message: `${edition.provided.print.name} is not defined, and nothing else shows the maze.`,
        };
      else if (!isRight) yield printings;
      return;
    }
    // A Print that keeps its crumbs elsewhere cannot show a state that the probe set, but its real grids are right.
    const isExcused = ({ shown, state }: Printing): boolean =>
      !!isRight && shown.length <= playArea(state).length;
    const wrong = printings.filter((each) => !each.showsState && !isExcused(each));
    if (wrong[0] && wrong.every(mayShowState)) {
      const why = "The grader cannot read the maze in the form in which it is printed.";
      yield new Doubt(why, { actual: excerpt(wrong[0].output) });
    } else yield* wrong.map((each) => ({ ...parts.print?.place, ...faultOf(each, edition) }));
    yield* flawlessRuns.flatMap((run) => wholeOutput(run, edition));
  },
});

/** The program builds and runs without a function that prints the maze, and shows none. */
export function neverPrints({ print }: SolutionParts, program: Program | Doubt): boolean {
  return !print && !!ifSeen(program)?.runs.every(({ states, run }) => states?.length === 0 && !crashed(run));
}

function wholeOutput(
  { maze, run, states, hasRightGrids, hasRightVerdict }: ProgramRun,
  { wording, comparison }: Edition,
): Report<Found>[] {
  if (hasRightGrids && (comparison !== "exact" || !hasRightVerdict || !states)) return [];
  const diff = { expected: canonicalOutput(maze, wording), actual: excerpt(run.output) };
  if (!hasRightGrids) {
    const why = "Each part works on its own, yet the whole program's output is not the expected one.";
    return [new Doubt(why, { maze: mazeText(maze), ...diff })];
  }
  const message = "The output differs from the sample's wording or spacing.";
  return run.output === diff.expected
    ? []
    : [{ mistake: "differs from the sample", message, ...diff, on: { maze, seenIn: "program" } }];
}

/** Each row stands, among other things, on a line of its own. */
function mayShowState({ state, output, shown, run }: Printing): boolean {
  const rows = playArea(state);
  const lines = linesOf(output).map((line) =>
    [...line].filter((symbol) => state.some((row) => row.includes(symbol))).join(""),
  );
  const left = lines.reduce((rest, line) => (line === rest[0] ? rest.slice(1) : rest), rows);
  return !crashed(run) && shown.length === 0 && left.length === 0;
}

function faultOf({ maze, state, output, shown, run }: Printing, edition: Edition): Found {
  const { name } = edition.provided.print;
  const on = { maze, seenIn: "printings" as const };
  if (crashed(run)) {
    const { mistake, did } = explainCrash(run, edition.limits);
    return { mistake, message: `${name} ${did}, on this legal maze.`, on: { ...on, died: run } };
  }
  const [mistake, did] = describe(playArea(state), shown, edition);
  return {
    mistake,
    message: `With the array in the state drawn here, ${name} showed ${did}.`,
    expected: `${printed(state, edition.wording)}\n`,
    actual: excerpt(output),
    pictures: { expected: { rows: [...state] } },
    on,
  };
}

function describe(expected: string[], shown: string[], { rules }: Edition): [mistake: string, did: string] {
  if (shown.length === 0)
    return [
      "shows no grid",
      `no rows made of the handout's symbols ${Object.values(rules.symbols).join(" ")}`,
    ];
  const sizeOf = (rows: string[]): string =>
    `${rows.length}×${Math.max(...rows.slice(0, 99).map((row) => row.length))}`;
  if (sizeOf(shown) !== sizeOf(expected))
    return ["shows the wrong size", `${sizeOf(shown)} cells for a play area of ${sizeOf(expected)}`];
  const cell = cellsOf(expected).find((each) => symbolAt(shown, each) !== symbolAt(expected, each)) ?? {
    row: 0,
    col: 0,
  };
  const name = nameOf({ row: cell.row + 1, col: cell.col + 1 });
  return [
    "shows wrong cells",
    `${symbolAt(shown, cell) ?? "nothing"} at ${name}, where the array holds ${symbolAt(expected, cell)}`,
  ];
}
