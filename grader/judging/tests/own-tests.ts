import type { SourceFile } from "../../model/submission.ts";
import type { Input } from "../../sandbox/input.ts";

/** An input, with the output that the instructor wrote for it, if they did. */
export interface Case {
  input: Input;
  expected?: string;
  /** In a folder of cases, its path there without the extension. */
  name?: string;
  /** For a generated input, those one step smaller. */
  smaller?(): Iterable<Case>;
}

export interface Expected extends Case {
  expected: string;
}

/** The tests of one rubric line. */
export type LineTests = {
  /** The folder or file, for messages to the instructor. */
  path: string;
  /** Every file that was read. */
  read: string[];
} & (
  | { kind: "cases" | "generate"; cases: Case[] }
  | { kind: "test"; units: string[]; sources: SourceFile[] }
);

/** The instructor's own tests, as read from the course's folder. They are never stored with results. */
export interface OwnTests {
  /** The folder of the rubric file. */
  home: string;
  lines: Map<string, LineTests>;
  /** The model solution. It may have no files. */
  model: SourceFile[];
  /** The provided files that are no source. Every run finds them in its working folder. */
  data: NonNullable<Input["files"]>;
}

export function sizeOf({ stdin = "", args = [], files = {} }: Input): number {
  return [stdin, ...args, ...Object.values(files)].reduce((sum, part) => sum + part.length, 0);
}

/** The same for equal inputs. */
export function keyOf({ stdin = "", args = [], files = {} }: Input): string {
  const textOf = (bytes: string | Uint8Array): string => Buffer.from(bytes).toString("latin1");
  return JSON.stringify([
    textOf(stdin),
    args,
    Object.entries(files).map(([name, bytes]) => [name, textOf(bytes)]),
  ]);
}
