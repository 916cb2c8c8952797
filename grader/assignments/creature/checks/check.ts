import type { Evidence } from "#grader/model/evidence";
import type { Fault } from "#grader/model/finding";
import { checksOf } from "../../../judging/check.ts";
import type { Edition } from "../edition.ts";
import type { Observations } from "../observe/observations.ts";
import type { Attempt } from "../probe/probe.ts";

/** The faults that the payments in lines.ts name. */
export type Kind =
  | "solves a copy"
  | "marks missing"
  | "no picture"
  | "recursion never reached"
  | "never finishes"
  | "unset variable";

/** A fault, with what the witness needs to show it. */
export interface Found extends Fault {
  kind?: Kind;
  /** The run that showed it. It gives the evidence its maze and its commands. */
  attempt?: Attempt;
  /** Judges another run of the same task. Left out, the maze is not shrunk. */
  recheck?: (other: Attempt) => Found | undefined;
  /** Evidence that is only worth making for the fault that is shown. */
  draw?: () => Partial<Evidence>;
}

export const check = checksOf<Observations, Edition, Found>();
