import type { Evidence } from "../model/evidence.ts";
import type { Fault, Findings, Note } from "../model/finding.ts";
import type { Place } from "../source/source.ts";
import { type Check, Doubt, type Observed, type Report } from "./check.ts";

/** A fault that a payment names has an id, which stays when its `mistake` is reworded. */
type Named = Fault & { kind?: string };

/** A row of the table that makes one mistake cost one line. */
export interface Payment<Line extends string = string, Kind extends string = string> {
  /** The line that pays. It must be judged before the lines that it pays for. */
  payer: Line;
  /** The kinds of the payer's faults that this is about. Left out, any. */
  when?: Kind[];
  /** By line, the kinds of fault that only follow from the payer's, or `all`. */
  covers: Partial<Record<Line, Kind[] | "all">>;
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
  /** Set if the submission's time ran out before all the inputs had run. */
  cutShort?: Doubt;
}

/** Gives a line's faults in other observations, such as those of smaller inputs. */
export type Recheck<Observations, Found> = (other: Partial<Observations>) => Found[];

/** A line that failed. */
export interface Charged<Observations, Found> {
  line: string;
  faults: Found[];
  recheck: Recheck<Observations, Found>;
}

/**
 * Turns faults of one mistake into the evidence to show, and cannot change a verdict. It may run the program again.
 * `recheck` gives only faults of that mistake. `others` lets it choose an input on which no other line fails.
 */
export type Witness<Observations, Found> = (
  faults: [Found, ...Found[]],
  recheck: Recheck<Observations, Found>,
  others: Charged<Observations, Found>[],
) => Promise<Evidence>;

/** Runs each check once, and then makes the evidence of the lines that failed. */
export async function judge<Observations extends Basics, Edition, Found extends Named>(
  { checks, payments }: Lines<Observations, Edition, Found>,
  observations: Observed<Observations>,
  edition: Edition,
  witness: Witness<Observations, Found> = async ([fault]) => fault,
): Promise<Findings> {
  const findings: Findings = {};
  const charged: Charged<Observations, Found>[] = [];
  for (const [line, check] of Object.entries(checks)) {
    const inForce = payments.filter(({ payer, when }) =>
      charged.find((each) => each.line === payer)?.faults.some((fault) => !when || isAmong(when, fault)),
    );
    const paymentFor = (fault?: Found): Payment | undefined =>
      inForce.find(({ covers: { [line]: kinds = [] } }) => kinds === "all" || isAmong(kinds, fault));
    const reports = sorted(paymentFor() ? [] : reportsOf(check, observations, edition));
    const unpaid = (all: Found[]): Found[] => all.filter((fault) => !paymentFor(fault));
    const [faults, [doubt], notes] = [unpaid(reports.faults), reports.doubts, reports.notes];
    const payment = paymentFor(reports.faults[0]);
    const message = payment ? `${payment.why}, which ${payment.payer} pays for.` : reports.skipped;
    if (faults.length > 0) {
      const mistake = [...new Set(faults.slice(0, check.lists ?? 1).map((each) => each.mistake))].join("; ");
      findings[line] = { verdict: "fail", count: check.lists && faults.length, mistake, evidence: [], notes };
      const recheck = (other: Partial<Observations>): Found[] =>
        unpaid(sorted(reportsOf(check, { ...observations, ...other }, edition)).faults);
      charged.push({ line, faults, recheck });
    } else if (doubt) findings[line] = { verdict: "review", evidence: [doubt.evidence], notes };
    else if (message) findings[line] = { verdict: "skipped", evidence: [{ message }], notes };
    else findings[line] = { verdict: "pass", evidence: [], notes };
  }
  for (const { line, faults, recheck } of charged) {
    const [lists, others] = [checks[line]?.lists, charged.filter((each) => each.line !== line)];
    for (const fault of faults.slice(0, lists ?? 1)) {
      const alike = (all: Found[]): Found[] => all.filter(({ mistake }) => mistake === fault.mistake);
      const rest = lists ? [] : alike(faults).slice(1);
      findings[line]?.evidence.push(
        await witness([fault, ...rest], (other) => alike(recheck(other)), others),
      );
    }
  }
  return findings;
}

function isAmong(kinds: string[], fault: Named | undefined): boolean {
  return !!fault?.kind && kinds.includes(fault.kind);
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
