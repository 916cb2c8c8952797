import type { Rubric } from "#grader/model/rubric";
import { insertAt, type Splice } from "#grader/source/splice";
import type { Syntax } from "#grader/source/syntax";
import type { Solution } from "./solution.ts";

/** A splice in the file that `node` belongs to. */
export interface Edit extends Splice {
  node: Syntax;
}

/** One operator at one site. */
export interface Change {
  edits: Edit[];
  /**
   * The line that a mistake of this kind at this site costs, by the rubric's rules alone.
   * Several stand for lines that add up. Left out where it depends on what the program then does.
   */
  settles?: string[];
}

export type Operator = (solution: Solution) => Change[];

/** Operators by name, each with the number of its changes that the benchmark samples. */
export type Operators = Record<string, [quota: number, operator: Operator]>;

/** All that the benchmark knows of one assignment. */
export interface Plan {
  assignment: string;
  mutations: Operators;
  rewrites: Operators;
  /** The handout's examples: maze.txt, and what the program should print. */
  examples(rubric: Rubric): { maze: string; output: string }[];
  /** The line that a compiler warning costs, if any does. */
  warningLine?: string;
}

export function replace(node: Syntax, text: string): Edit {
  return { node, start: node.start, end: node.end, text };
}

export function before(node: Syntax, text: string): Edit {
  return { node, ...insertAt(node.start, text) };
}

export function after(node: Syntax, text: string): Edit {
  return { node, ...insertAt(node.end, text) };
}

/** Inserts before a block's first statement, so that a comment that opens the block still does. */
export function opening(block: Syntax, text: string): Edit {
  return { node: block, ...insertAt(block.parts[0]?.start ?? block.end - 1, `${text}\n`) };
}

/** Inserts just inside the closing brace of a block. */
export function closing(block: Syntax, text: string): Edit {
  return { node: block, ...insertAt(block.end - 1, text) };
}

export function exchange(a: Syntax, b: Syntax): Edit[] {
  return [replace(a, b.text), replace(b, a.text)];
}

/** Each way to edit becomes a change that settles these lines. */
export function settling(lines: string | string[], ways: (solution: Solution) => Edit[][]): Operator {
  return (solution) => ways(solution).map((edits) => ({ edits, settles: [lines].flat() }));
}

/** An operator that makes all its edits at once. */
export function everywhere(edits: (solution: Solution) => Edit[]): Operator {
  return (solution) => [{ edits: edits(solution) }];
}
