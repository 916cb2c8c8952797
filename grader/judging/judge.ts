import type { Evidence } from "../model/evidence.ts";
import type { Fault, Finding, Findings, Note } from "../model/finding.ts";
import type { Place } from "../source/source.ts";
import { type Check, Doubt, type Observed, type Report } from "./check.ts";

/** A row of the table that makes one mistake cost one line. */
export interface Payment {
  /** The line that pays. It must be judged before the lines that it pays for. */
  payer: string;
  /** The payer's mistakes that this is about. Left out, any. */
  when?: string[];
  /** By line, the mistakes that only follow from the payer's, or `all`. */
  covers: Record<string, string[] | "all">;
  /** Told on a line that is skipped. It goes on with ", which <payer> pays for." */
  why: string;
}

export interface Lines<Observations, Edition, Found extends Fault> {
  checks: Record<string, Check<Observations, Edition, Found>>;
  payments: Payment[];
}

/** What every assignment observes. */
export interface Basics {
  /** Where the parser lost its way in code that does not build. */
  unparsed: Place | undefined;
  /** Set if the submission's time ran out before all the mazes had run. */
  cutShort?: Doubt;
}

/**
 * Turns faults of one kind into the evidence to show. It may run the program again, and `recheck` gives the
 * faults of that kind in other observations, such as those of smaller mazes. It cannot change a verdict.
 */
export type Witness<Observations, Found> = (
  faults: [Found, ...Found[]],
  recheck: (other: Partial<Observations>) => Found[],
) => Promise<Evidence>;

/** Runs each check once. Nothing changes a finding afterwards. */
export async function judge<Observations extends Basics, Edition, Found extends Fault>(
  { checks, payments }: Lines<Observations, Edition, Found>,
  observations: Observed<Observations>,
  edition: Edition,
  witness: Witness<Observations, Found> = async ([fault]) => fault,
): Promise<Findings> {
  const findings: Findings = {};
  const charged = new Map<string, Set<string>>();
  for (const [line, check] of Object.entries(checks)) {
    const inForce = payments.filter(({ payer, when }) =>
      [...(charged.get(payer) ?? [])].some((mistake) => when?.includes(mistake) ?? true),
    );
    const paymentFor = (mistake?: string): Payment | undefined =>
      inForce.find(({ covers }) => covers[line] === "all" || covers[line]?.includes(mistake ?? ""));
    const { faults, doubts, notes, skipped } = sorted(
      paymentFor() ? [] : reportsOf(check, observations, edition),
    );
    const unpaid = faults.filter(({ mistake }) => !paymentFor(mistake));
    const payment = paymentFor(faults[0]?.mistake);
    const show = (fault: Found): Promise<Evidence> => {
      const alike = (all: Found[]): Found[] => all.filter(({ mistake }) => mistake === fault.mistake);
      return witness(check.lists ? [fault] : [fault, ...alike(unpaid).slice(1)], (other) =>
        alike(sorted(reportsOf(check, { ...observations, ...other }, edition)).faults),
      );
    };
    charged.set(line, new Set(unpaid.map(({ mistake }) => mistake)));
    if (unpaid.length > 0) findings[line] = await failure(unpaid, check.lists, notes, show);
    else if (doubts[0]) findings[line] = { verdict: "review", evidence: [doubts[0].evidence], notes };
    else {
      const message = payment ? `${payment.why}, which ${payment.payer} pays for.` : skipped;
      findings[line] = {
        verdict: message ? "skipped" : "pass",
        evidence: message ? [{ message }] : [],
        notes,
      };
    }
  }
  return findings;
}

function reportsOf<Observations extends Basics, Edition, Found extends Fault>(
  check: Check<Observations, Edition, Found>,
  observations: Observed<Observations>,
  edition: Edition,
): Report<Found>[] {
  const missing = check.needs.map((need) => observations[need]).find((each) => each instanceof Doubt);
  if (missing) return [missing as Doubt];
  const reports = [...check.judge(observations as Parameters<typeof check.judge>[0], edition)];
  if (check.runs && observations.cutShort) reports.push(observations.cutShort);
  const unparsed = observations.unparsed as Basics["unparsed"];
  if (!check.readsSyntax || !unparsed || reports.every((report) => "note" in report)) return reports;
  return [
    new Doubt(
      `${unparsed.file} does not build, so its declarations cannot be read with certainty.`,
      unparsed,
    ),
  ];
}

function sorted<Found extends Fault>(
  reports: Report<Found>[],
): { faults: Found[]; doubts: Doubt[]; notes: Note[]; skipped?: string } {
  return {
    faults: reports.filter((report): report is Found => "mistake" in report),
    doubts: reports.filter((report) => report instanceof Doubt),
    notes: reports.flatMap((report) => ("note" in report ? report.note : [])),
    skipped: reports.find((report) => "skipped" in report)?.skipped,
  };
}

async function failure<Found extends Fault>(
  faults: Found[],
  lists: number | undefined,
  notes: Note[],
  show: (fault: Found) => Promise<Evidence>,
): Promise<Finding> {
  const shown = faults.slice(0, lists ?? 1);
  const evidence = [];
  for (const fault of shown) evidence.push(await show(fault));
  const mistake = [...new Set(shown.map((fault) => fault.mistake))].join("; ");
  return { verdict: "fail", count: lists && faults.length, mistake, evidence, notes };
}
