import * as z from "zod";
import { Evidence } from "./evidence.ts";

/** `review` waits for a TA; `skipped` means that another line already pays. */
export const Verdict = z.enum(["pass", "fail", "review", "skipped"]);
export type Verdict = z.infer<typeof Verdict>;

/** Something worth telling that costs nothing, unless the rubric turns on its `strict` setting. */
export const Note = Evidence.extend({ strict: z.string().optional() });
export type Note = z.infer<typeof Note>;

/** What the checks found for one rubric line. It knows nothing of points. */
export const Finding = z.object({
  verdict: Verdict,
  /** How many items are wrong, on a line that charges for each. Left out, it means all of them. */
  count: z.number().optional(),
  /** A short name that everyone with the same mistake shares, such as "went E, S, W, N". */
  mistake: z.string().optional(),
  evidence: z.array(Evidence),
  notes: z.array(Note),
});
export type Finding = z.infer<typeof Finding>;

/** Findings by the id of their rubric line. */
export type Findings = Record<string, Finding>;

/** Evidence of a failure, with the name of its kind. */
export type Fault = Evidence & { mistake: string };

/** The mistake of every line where no work was handed in. */
export const NO_WORK = "nothing to grade";

export function pass(notes: Note[] = []): Finding {
  return { verdict: "pass", evidence: [], notes };
}

export function fail({ mistake, ...evidence }: Fault): Finding {
  return { verdict: "fail", mistake, evidence: [evidence], notes: [] };
}

/** Fails once for each fault, and passes when there is none. */
export function failEach(faults: Fault[], notes: Note[] = []): Finding {
  if (faults.length === 0) return pass(notes);
  return {
    verdict: "fail",
    count: faults.length,
    mistake: [...new Set(faults.map((fault) => fault.mistake))].join("; "),
    evidence: faults.map(({ mistake: _, ...evidence }) => evidence),
    notes,
  };
}

export function review(why: string, evidence: Omit<Evidence, "message"> = {}): Finding {
  return { verdict: "review", evidence: [{ ...evidence, message: why }], notes: [] };
}

/** The finding on a line that TAs mark. It alone waits without evidence. */
export function toMark(): Finding {
  return { verdict: "review", evidence: [], notes: [] };
}

export function skipped(why: string): Finding {
  return { verdict: "skipped", evidence: [{ message: why }], notes: [] };
}

/** Gives several lines the same finding. */
export function forLines(ids: readonly string[], finding: Finding): Findings {
  return Object.fromEntries(ids.map((id) => [id, finding]));
}
