const TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?)? ?(Z|[+-]\d\d:?\d\d)?$/i;

/** How many milliseconds after the deadline a time lies. */
export type Lateness = (submittedAt: string) => number;

/** A day or a minute counts to its end: `23:59` lets in an attempt of 23:59:30. Undefined if the text is no time. */
export function parseDeadline(text: string): Lateness | undefined {
  const [, day, hour = "23", minute = "59", second = "59", zone = ""] = TIME.exec(text.trim()) ?? [];
  const clock = `${day}T${hour.padStart(2, "0")}:${minute}:${second}`;
  const instant = Date.parse(clock + zone.toUpperCase());
  // Date.parse rolls February 30 over into March.
  if (Number.isNaN(instant) || !new Date(`${clock}Z`).toISOString().startsWith(clock)) return undefined;
  // A time without a zone is the course site's clock, so it is compared with the deadline as written.
  return (submittedAt) =>
    (hasZone(submittedAt)
      ? Date.parse(submittedAt) - instant
      : Date.parse(`${submittedAt}Z`) - Date.parse(`${clock}Z`)) - 999;
}

export function hasZone(time: string): boolean {
  return /(Z|[+-]\d\d:?\d\d)$/i.test(time.trim());
}
