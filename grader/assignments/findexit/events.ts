import type { Run } from "#grader/sandbox/protocol";

/** The order is that of `Kind` in probe/probe.h. */
const KINDS = [
  "call",
  "return",
  "print",
  "change",
  "end",
  "endless",
  "constructed",
  "started",
  "ready",
] as const;

/** The order is that of `Stream` in probe/stand-in.cpp. */
export const STREAMS = ["good", "not-open", "partly-read", "other-content", "none"] as const;

export interface Event {
  kind: (typeof KINDS)[number] | undefined;
  row: number;
  col: number;
  value: number;
  flag: number;
}

const EVENT_BYTES = 20;

export function eventsOf({ trace }: Run): Event[] {
  const events: Event[] = [];
  for (let at = 0; at + EVENT_BYTES <= trace.length; at += EVENT_BYTES) {
    events.push({
      kind: KINDS[trace.readInt32LE(at)],
      row: trace.readInt32LE(at + 4),
      col: trace.readInt32LE(at + 8),
      value: trace.readInt32LE(at + 12),
      flag: trace.readInt32LE(at + 16),
    });
  }
  return events;
}

/** What the run printed after a `ready` event. */
export function outputAfter(run: Run, ready: Event): string {
  return Buffer.from(run.output).subarray(ready.value).toString();
}
