import type { Evidence } from "../model/evidence.ts";
import type { Fault, Note } from "../model/finding.ts";

/** Why something could not be observed or judged. It sends a line to a TA. */
export class Doubt {
  readonly evidence: Evidence;

  constructor(why: string, evidence: Omit<Evidence, "message"> = {}) {
    this.evidence = { ...evidence, message: why };
  }
}

/** All that was observed of one submission, with a Doubt in place of what could not be. */
export type Observed<Observations> = { readonly [Key in keyof Observations]: Observations[Key] | Doubt };

/** What a check reports. A line passes when there are only notes; `skipped` says why it does not apply. */
export type Report<Found> = Found | Doubt | { note: Note } | { skipped: string };

/** The only place where the verdict of one rubric line is made. */
export interface Check<
  Observations,
  Edition,
  Found extends Fault = Fault,
  Needs extends keyof Observations = keyof Observations,
> {
  /** Without one of these, the line waits for a TA. */
  needs: readonly Needs[];
  /** Lists up to this many faults, and counts them. Left out, only the first is shown. */
  lists?: number;
  /** Its faults are read from the syntax tree, so they are doubts where the parser lost its way. */
  readsSyntax?: boolean;
  /** It can only pass by running the code, so it waits if the submission's time ran out. */
  runs?: boolean;
  /** A pure function. Faults come with the one to show first. */
  judge(
    observations: Pick<Observations, Needs> & Omit<Observed<Observations>, Needs>,
    edition: Edition,
  ): Iterable<Report<Found>>;
}

/** Gives an assignment its `check`, which types what a check may read by what it needs. */
export function checksOf<Observations, Edition, Found extends Fault = Fault>() {
  return <Needs extends keyof Observations>(
    check: Check<Observations, Edition, Found, Needs>,
  ): Check<Observations, Edition, Found> => check as unknown as Check<Observations, Edition, Found>;
}

/** An observation that a check can do without. */
export function ifSeen<Seen>(observation: Seen | Doubt): Seen | undefined {
  return observation instanceof Doubt ? undefined : observation;
}
