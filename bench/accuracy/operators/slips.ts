import type { Syntax } from "#grader/source/syntax";
import { type Edit, exchange, type Operators, replace } from "../operator.ts";
import { argumentsOf, nodesIn, sidesOf } from "../sites.ts";
import type { Definition, Solution } from "../solution.ts";

/** The functions that slips are made in, each with the line that is about it alone, if one is. */
export type Scope = (solution: Solution) => { definition: Definition; settles?: string[] }[];

type Slip = [types: string[], ways: (node: Syntax) => Edit[][]];

const SLIPS: Record<string, Slip> = {
  "flip-comparison": operatorSlip({ "==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<" }),
  "shift-bound": operatorSlip({ "<": "<=", "<=": "<", ">": ">=", ">=": ">" }),
  "swap-and-or": operatorSlip({ "&&": "||", "||": "&&" }),
  "flip-sign": operatorSlip({ "+": "-", "-": "+", "++": "--", "--": "++", "+=": "-=", "-=": "+=" }),
  "shift-number": [
    ["number_literal"],
    // What main returns is not graded.
    (node) =>
      node.parent?.type === "return_statement"
        ? []
        : [-1, 1].map((by) => [replace(node, `(${Number(node.text) + by})`)]),
  ],
  "flip-boolean": [["true", "false"], (node) => [[replace(node, String(node.type === "false"))]]],
  "drop-statement": [["expression_statement"], (node) => (isChatter(node) ? [] : [[replace(node, "{}")]])],
  "drop-guard": [["if_statement"], (node) => withCondition(node, () => "(true)")],
  "negate-condition": [
    ["if_statement", "while_statement"],
    (node) => withCondition(node, (it) => `(!${it})`),
  ],
  "drop-operand": [
    ["binary_expression"],
    (node) =>
      sidesOf(node)
        .filter(({ operator }) => ["&&", "||"].includes(operator.type))
        .flatMap(({ left, right }) => [[replace(node, left.text)], [replace(node, right.text)]]),
  ],
  "exchange-row-and-column": [["subscript_expression", "call_expression"], exchangeCoordinates],
};

/** Small slips that fit any C++, each sampled `quota` times. */
export function slips(scope: Scope, quota: number): Operators {
  return Object.fromEntries(
    Object.entries(SLIPS).map(([name, [types, ways]]) => [
      name,
      [
        quota,
        (solution) =>
          scope(solution).flatMap(({ definition, settles }) =>
            nodesIn([definition], ...types)
              .flatMap(ways)
              .map((edits) => ({ edits, settles })),
          ),
      ],
    ]),
  );
}

function operatorSlip(swaps: Record<string, string>): Slip {
  return [
    ["binary_expression", "update_expression", "assignment_expression"],
    (node) => {
      const operator = node.field("operator");
      const other = operator && swaps[operator.type];
      return other ? [[replace(operator, other)]] : [];
    },
  ];
}

function withCondition(node: Syntax, rewrite: (condition: string) => string): Edit[][] {
  const condition = node.field("condition");
  return condition ? [[replace(condition, rewrite(condition.text))]] : [];
}

/** Headings, greetings and position lines are the student's own choice. */
function isChatter(statement: Syntax): boolean {
  return (
    /"[^"]*\b(?!exit\b|No\b|Found\b)[A-Z][A-Za-z]+\b/.test(statement.text) && !/"C\(/.test(statement.text)
  );
}

function exchangeCoordinates(node: Syntax): Edit[][] {
  const indexOf = (each: Syntax | undefined): Syntax | undefined => each?.field("indices")?.parts[0];
  const [row, col] =
    node.type === "call_expression"
      ? argumentsOf(node).filter(({ text }) => !/^(maze|m|self)$|["']/i.test(text))
      : [indexOf(node.field("argument")), indexOf(node)];
  return row && col ? [exchange(row, col)] : [];
}
