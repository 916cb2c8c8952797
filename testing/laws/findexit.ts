import { expect } from "vitest";
import { Settings } from "#grader/assignments/findexit/settings";
import { walledIn } from "#reference/findexit/maze";
import { canonicalOutput } from "#reference/findexit/output";
import { STOCK_RULES } from "#reference/findexit/rules";
import { solve } from "#reference/findexit/solve";
import { redraw, sameCell } from "#reference/grid";
import type { Laws } from "./laws.ts";

export const expectReference: Laws["expectReference"] = (evidence, line, rubric) => {
  const { expected, replay, pictures } = evidence;
  const { trace, output, states } = referenceOn(evidence.maze, rubric);
  if (pictures?.expected) expect(states, line).toContainEqual(pictures.expected.rows);
  if (replay) {
    const calls = replay.expected.filter(({ says }) => says.startsWith("Moves")).map(({ at }) => at);
    expect(calls, line).toEqual(trace.slice(0, 600).map(({ row, col }) => ({ row, col })));
    expect(replay.expected[replay.partsAt]?.says, line).not.toBe(replay.actual[replay.partsAt]?.says);
  }
  // One grid or the verdict stands alone where only that is judged.
  if (["print-output", "outcome-message"].includes(line)) expect(output, line).toContain(expected ?? "");
  else if (expected !== undefined) expect(output.slice(0, 12_000), line).toBe(expected.replace(/…$/, ""));
};

export const showsFault: Laws["showsFault"] = (
  { output, failed },
  { actual, expected, maze },
  line,
  rubric,
) => {
  const { wording } = Settings.parse(rubric.settings);
  if (line === "crash") return failed;
  if (line === "outcome-message") {
    const [right, wrong] = [wording.found, wording.notFound].toSorted((a) => (expected.includes(a) ? -1 : 1));
    return output.includes(actual.trim()) && (!output.includes(right) || output.includes(wrong));
  }
  if (actual !== undefined) return actual !== expected && output.includes(actual.replace(/…$/, "").trim());
  return failed || output.trim() !== referenceOn(maze, rubric).output.trim();
};

function referenceOn(text: string, rubric) {
  const { order, start, symbols, wording } = Settings.parse(rubric.settings);
  const lines = text.trimEnd().split("\n");
  const rules = { ...STOCK_RULES, start, symbols, order: order === "file" ? [...lines.shift()] : order };
  const maze = walledIn(lines.slice(1), rules);
  const { trace } = solve(maze);
  const states = [maze.rows];
  for (const move of trace.filter(({ lands }) => lands === "open"))
    states.push(redraw(states.at(-1), (cell, symbol) => (sameCell(cell, move) ? symbols.visited : symbol)));
  return { trace, states, output: canonicalOutput(maze, wording) };
}
