import type { Result } from "#grader/model/results";
import type { Subject } from "./subjects.ts";

/** What the grader and the two baselines made of one subject. */
export interface Trial extends Pick<Subject, "id" | "kind" | "settles" | "summary"> {
  /** The lines that failed and cost points. */
  lost: string[];
  waiting: string[];
  /** Its output on the handout's examples is not the sample output. */
  differsFromSample: boolean;
  /** Nor is it that of the solution it was made from. */
  differsFromOriginal: boolean;
}

export function linesOf({ lines }: Result): Pick<Trial, "lost" | "waiting"> {
  return {
    lost: lines.filter((line) => line.verdict === "fail" && line.deducted > 0).map(({ id }) => id),
    waiting: lines.filter((line) => line.verdict === "review").map(({ id }) => id),
  };
}

export function isCaught({ lost }: Trial): boolean {
  return lost.length > 0;
}

export function isUntouched({ lost, waiting }: Trial): boolean {
  return lost.length === 0 && waiting.length === 0;
}

/** It lost the line of its mistake, and nothing else but `crash`; no line waits. */
export function losesOwnLine({ lost, waiting, settles = [] }: Trial): boolean {
  const charged = lost.filter((line) => line !== "crash");
  return charged.length > 0 && charged.every((line) => settles.includes(line)) && waiting.length === 0;
}
