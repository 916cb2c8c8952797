import { InputError } from "../model/errors.ts";

const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?)? ?(Z|[+-]\d\d:?\d\d)?$/i;

export const AFTER_CUT_OFF = "Handed in after the cut-off.";

/** Tells whether an attempt's time is past the cut-off. */
export type IsTooLate = (submittedAt: string) => boolean;

/** A day or a minute counts to its end: `23:59` lets in an attempt of 23:59:30. */
export function parseUntil(until: string): IsTooLate {
  const [, day, hour = "23", minute = "59", second = "59", zone = ""] = TIME.exec(until.trim()) ?? [];
  const clock = `${day}T${hour.padStart(2, "0")}:${minute}:${second}`;
  const instant = Date.parse(clock + zone.toUpperCase());
  // Date.parse rolls February 30 over into March.
  if (Number.isNaN(instant) || !new Date(`${clock}Z`).toISOString().startsWith(clock)) {
    throw new InputError(`--until ${JSON.stringify(until)} is not a time. Write it like "2024-12-05 23:59".`);
  }
  // A time without a zone is the course site's clock, so it is compared with the cut-off as written.
  return (submittedAt) => (hasZone(submittedAt) ? Date.parse(submittedAt) > instant : submittedAt > clock);
}

export function hasZone(time: string): boolean {
  return /(Z|[+-]\d\d:?\d\d)$/i.test(time.trim());
}
