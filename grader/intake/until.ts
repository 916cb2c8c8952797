import { parseDeadline } from "../model/deadline.ts";
import { InputError } from "../model/errors.ts";

export const AFTER_CUT_OFF = "Handed in after the cut-off.";

/** Tells whether an attempt's time is past the cut-off. */
export type IsTooLate = (submittedAt: string) => boolean;

export function parseUntil(until: string): IsTooLate {
  const lateness = parseDeadline(until);
  if (!lateness)
    throw new InputError(`--until ${JSON.stringify(until)} is not a time. Write it like "2024-12-05 23:59".`);
  return (submittedAt) => lateness(submittedAt) > 0;
}
