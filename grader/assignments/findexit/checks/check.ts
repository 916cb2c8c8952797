import { checksOf } from "#grader/judging/check";
import type { Fault } from "#grader/model/finding";
import type { Run } from "#grader/sandbox/protocol";
import type { Maze } from "#reference/findexit/maze";
import type { Cell } from "#reference/grid";
import type { Edition } from "../edition.ts";
import type { Observations } from "../observe/observations.ts";
import type { Search } from "../observe/search.ts";
import type { Kind } from "../payments.ts";

/** The observations that are made maze by maze. */
export type SeenIn = keyof Pick<
  Observations,
  "constructions" | "printings" | "flags" | "searches" | "flagStart" | "main" | "crashes" | "program"
>;

/** A fault, with what its evidence is made from. */
export interface Found extends Fault {
  kind?: Kind;
  /** The maze that shows it, the observation that it was seen in, and the run if that died. */
  on?: { maze: Maze; seenIn: SeenIn; died?: Run };
  inSearch?: { search: Search; cell?: Cell };
  /** What the stand-in for the search reported to main. */
  outcome?: boolean;
  /** Whether it changes what the program prints on that maze. Left out, only running the program tells. */
  isVisible?: boolean;
}

export const check = checksOf<Observations, Edition, Found>();
