import { Doubt, type Report } from "#grader/judging/check";
import type { Main, MainRun } from "../observe/main.ts";
import type { Found } from "./check.ts";

/** A step that main leaves out is only a fault if main lived to get there. */
export function leftOut({ alwaysDies }: Main, fault: Found): Report<Found> {
  return alwaysDies ? new Doubt("main crashes or hangs before it gets this far.") : fault;
}

export function on(run: MainRun | undefined): Pick<Found, "on"> {
  return { on: run && { maze: run.maze, seenIn: "main" } };
}
