import { withoutEscapes } from "../../shared/read-grid.ts";
import type { Attempt, Probe } from "../probe/probe.ts";
import type { Suite } from "./suite.ts";

const STARTS = [
  { row: 7, col: 3 },
  { row: 15, col: 42 },
];

/** What << writes for a new creature. */
export function locate(probe: Probe, { corridor }: Suite): Promise<Attempt[]> {
  return probe.run(
    "location",
    STARTS.map((start) => ({ ...corridor, start })),
  );
}

/** True if << wrote these two numbers, in this order. */
export function shows({ location = "" }: Attempt, first: number, second: number): boolean {
  return RegExp(`(?<![\\d-])0*${first}\\D+0*${second}(?!\\d)`).test(withoutEscapes(location));
}
