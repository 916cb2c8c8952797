import type { Fault, Note } from "../../model/finding.ts";
import type { Limits } from "../../model/rubric.ts";
import { explainCrash } from "../../sandbox/explain.ts";
import { crashed } from "../../sandbox/protocol.ts";
import { checksOf } from "../check.ts";
import type { Basics } from "../judge.ts";
import { type Comparison, comparedPart, isSameOutput } from "./compare.ts";
import type { Expected } from "./own-tests.ts";
import type { Trial } from "./run-cases.ts";
import { clipped, labelOf, nearDifference, quoted } from "./shown.ts";

export type Attempt = Trial<Expected>;

/** What the student's program did on the cases of one line. */
export interface Outputs extends Basics {
  attempts: Attempt[];
  /** How many cases the line has. */
  count: number;
}

export interface Rules extends Comparison {
  limits: Limits;
}

export interface OutputFault extends Fault {
  attempt: Attempt;
  /** The way in which it fails, which a smaller input must keep. */
  way: string;
}

export const outputCheck = checksOf<Outputs, Rules, OutputFault>();

/** Starts a sentence about a case. A generated one has no name. */
export function onCase({ name }: { name?: string }): string {
  return name === undefined ? "On this input" : `On the case ${name}`;
}

export function faultIn(attempt: Attempt, rules: Rules): OutputFault | undefined {
  const { run, tried } = attempt;
  if (!crashed(run) && isSameOutput(tried.expected, run.output, rules)) return undefined;
  const on = onCase(tried);
  const label = tried.name ?? labelOf(tried.input);
  const errors = clipped(run.errors) || undefined;
  if (crashed(run)) {
    const { mistake: way, did } = explainCrash(run, rules.limits);
    const message = `${on}, the program ${did}.`;
    return { attempt, way, mistake: `${way} on ${label}`, message, log: errors };
  }
  const [expected, actual] = [comparedPart(tried.expected, rules), comparedPart(run.output, rules)];
  const fault = { attempt, way: "wrong output", mistake: `prints ${quoted(actual)} on ${label}` };
  const within = rules.tolerance === undefined ? "" : ` Numbers may be off by ${rules.tolerance}.`;
  if (rules.answer !== undefined) {
    const message = `${on}, the answer is ${actual ? "wrong" : "missing"}. Only what matches /${rules.answer}/ is compared; the whole output follows.${within}`;
    return { ...fault, message, ...nearDifference(`${expected}\n`, `${actual}\n`), log: clipped(run.output) };
  }
  // The diff marks only what counts, but keeps the lines apart.
  const shown = (output: string): string =>
    rules.compare === "exact" ? output : comparedPart(output, {}).replace(/.$/s, "$&\n");
  return {
    ...fault,
    message: `${on}, ${run.output ? "the output is not the expected one" : "the program prints nothing"}.${within}`,
    ...nearDifference(shown(tried.expected), shown(run.output)),
    log: errors,
  };
}

export function statusNotes(attempts: Attempt[]): { note: Note }[] {
  const odd = attempts.find(({ run }) => !crashed(run) && run.exitCode !== 0);
  return odd ? [{ note: { message: `The program ends with status ${odd.run.exitCode}, and not 0.` } }] : [];
}
