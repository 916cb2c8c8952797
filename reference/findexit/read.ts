import {
  type Line,
  linesIn,
  MazeError,
  mazeLines,
  pairOn,
  refuseRowCount,
  refuseStrays,
} from "../maze-file.ts";
import { isLegalSize, sizeRule, violation } from "./legality.ts";
import { type Maze, walledIn } from "./maze.ts";
import { type MazeRules, STOCK_RULES } from "./rules.ts";

/** Reads a maze file, or throws a MazeError with the rule it breaks and the place. */
export function readMaze(file: string, rules: MazeRules = STOCK_RULES): Maze {
  const [header = { number: 1, text: "" }, ...lines] = mazeLines(file);
  const [height, width] = pairOn(header) ?? [0, 0];
  if (!isLegalSize(height, width, rules)) {
    throw new MazeError(header.number, `the size is ${height}×${width}, but ${sizeRule(rules)}.`);
  }
  const { open, wall, exit } = rules.symbols;
  const symbols = [open, wall, exit];
  const symbolFor = (typed: string): string | undefined =>
    symbols.includes(typed) ? typed : symbols.find((symbol) => symbol.toLowerCase() === typed.toLowerCase());
  const allowed = symbols.map((symbol) => `\\u{${symbol.charCodeAt(0).toString(16)}}`).join("");
  refuseStrays(lines, RegExp(`[^${allowed}\\s,;]`, "iu"), `${open}, ${wall} and ${exit}`);
  refuseRowCount(lines, height, header);
  const rows = lines.map(({ number, text }) => {
    const row = Array.from(text, symbolFor).join("");
    if (row.length === width) return row;
    throw new MazeError(
      number,
      `line ${header.number} gives ${width} columns, but this row has ${row.length}.`,
    );
  });
  const maze = walledIn(rows, rules.orderInFile ? withOrderAbove(header, file, rules) : rules);
  const broken = violation(maze);
  if (broken) throw new MazeError((lines[broken.row - 1] ?? header).number, `${broken.rule}.`);
  return maze;
}

function withOrderAbove(header: Line, file: string, rules: MazeRules): MazeRules {
  const line = linesIn(file).findLast(({ number }) => number < header.number);
  const letters = line?.text.toUpperCase().replace(/[\s,;]/g, "") ?? "";
  if (letters.length !== rules.order.length || !rules.order.every((move) => letters.includes(move))) {
    const example = rules.order.join("");
    throw new MazeError(
      (line ?? header).number,
      `a line above the size gives the order of moves, such as ${example}.`,
    );
  }
  return { ...rules, order: rules.order.toSorted((a, b) => letters.indexOf(a) - letters.indexOf(b)) };
}
