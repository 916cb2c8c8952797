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
  /** The site of a call or a print, the symbol of a change, and for a return or the end, 1 if an exception caused it. */
  value: number;
  /** -1 where the search has none. */
  flag: number;
  /** The most calls of one function that were running at once. */
  nesting: number;
}

const EVENT_BYTES = 24;

export function eventsOf({ trace }: Run): Event[] {
  const events: Event[] = [];
  const view = new DataView(trace.buffer, trace.byteOffset, trace.length);
  for (let at = 0; at + EVENT_BYTES <= trace.length; at += EVENT_BYTES) {
    events.push({
      kind: KINDS[view.getInt32(at, true)],
      row: view.getInt32(at + 4, true),
      col: view.getInt32(at + 8, true),
      value: view.getInt32(at + 12, true),
      flag: view.getInt32(at + 16, true),
      nesting: view.getInt32(at + 20, true),
    });
  }
  return events;
}

/** What the run printed after a `ready` event. */
export function outputAfter(run: Run, ready: Event): string {
  return Buffer.from(run.output).subarray(ready.value).toString();
}
