import type { Evidence } from "#grader/model/evidence";
import type { Fault } from "#grader/model/finding";
import { checksOf } from "../../../judging/check.ts";
import type { Edition } from "../edition.ts";
import type { Observations } from "../observe/observations.ts";
import type { Attempt } from "../probe/probe.ts";

/** A fault, with what the witness needs to show it. */
export interface Found extends Fault {
  /** The run that showed it. It gives the evidence its maze and its commands. */
  attempt?: Attempt;
  /** Judges another run of the same task, so that the maze can be shrunk. */
  recheck?: (other: Attempt) => Found | undefined;
  /** Evidence that is only worth making for the fault that is shown. */
  draw?: () => Partial<Evidence>;
}

export const check = checksOf<Observations, Edition, Found>();
