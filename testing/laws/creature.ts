import { expect } from "vitest";
import { Settings } from "#grader/assignments/creature/settings";
import { marked, solve } from "#reference/creature/solve";
import { sameCell } from "#reference/grid";
import type { Laws } from "./laws.ts";

export const expectReference: Laws["expectReference"] = (evidence, line, rubric) => {
  const { expected, pictures, replay } = evidence;
  const { maze, solution, fresh, solved } = referenceOn(evidence, rubric);
  const picture = pictures?.expected;
  if (picture) expect([fresh, solved], line).toContainEqual(picture.rows);
  if (picture?.route) expect(picture.route, line).toEqual(solution.route);
  if (replay)
    expect(
      replay.expected.map(({ at }) => at),
      line,
    ).toEqual(solution.route.slice(0, replay.expected.length));
  if (expected === undefined) return;
  const { start } = maze;
  const right = {
    "prints-location": [`C(${start.row},${start.col})`],
    "at-exit": [String(sameCell(start, maze.exit))],
  }[line] ?? [`Path: ${solution.path}`, fresh.join("\n")];
  expect(right, line).toContain(expected);
};

export const showsFault: Laws["showsFault"] = ({ output, failed }, evidence, line, rubric) => {
  const { expected, actual, pictures, log, message } = evidence;
  const plain = (text) => text.replace(/0x[\da-f…]+|[^!-~]/g, "");
  if (log)
    return plain(output).includes(plain(log.split("\n").find((each) => /warning: /.test(each)) ?? log));
  if (line === "prints-location" && actual !== undefined)
    return actual !== expected && output.includes(`The stream holds [${actual}]`);
  if (actual !== undefined && !pictures?.actual?.route)
    return actual !== expected && plain(output).includes(plain(actual.replace(/…$/, "")));
  if (actual !== undefined)
    return actual !== expected && `${output}\n`.includes(`${actual}\n`.replace(/….*/s, ""));
  if (line === "marks" && pictures?.actual) {
    const shown = plain(pictures.actual.rows.join(""));
    const isOwnLegend = !plain(output).includes(referenceOn(evidence, rubric).fresh[0].slice(0, 1));
    return (
      !failed &&
      shown !== plain(pictures.expected.rows.join("")) &&
      (isOwnLegend || plain(output).includes(shown))
    );
  }
  return failed || (/called exit/.test(message) && !output.includes("Path: "));
};

function startIn({ reproduce, pictures }) {
  const [, row, col] = /int row = (\d+), col = (\d+)/.exec(reproduce) ?? [];
  return row ? { row: Number(row), col: Number(col) } : pictures?.expected?.start;
}

function referenceOn(evidence, rubric) {
  const { order, symbols } = Settings.parse(rubric.settings);
  // The start may be any cell, as for atExit, and the mazes of edge-cases are not legal.
  const [, exit, ...lines] = evidence.maze.replace(/\n$/, "").split("\n");
  const [row, col] = exit.split(" ").map(Number);
  const rows = lines.map((each) => [...each].map((symbol) => (symbol === symbols.wall ? "x" : " ")).join(""));
  const maze = { rows, exit: { row, col }, start: startIn(evidence) ?? { row, col } };
  const solution = solve(maze, order);
  return { maze, solution, fresh: lines, solved: marked(maze, solution, symbols) };
}
