import type { Evidence } from "#grader/model/evidence";
import type { Place } from "#grader/source/source";
import { chargedReport } from "../../shared/sanitizer-report.ts";
import type { Probes } from "../observe/observe-search.ts";
import { fellOff } from "../observe/sanitized.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";
import type { Attempt, Probe } from "../probe/probe.ts";

const MAX_FRAMES = 8;

/** The line at which a run went wrong, and why, where the sanitized probe can tell. */
export async function causeOf(
  attempt: Attempt,
  message: string,
  { sanitize, nesting }: Probes,
): Promise<Partial<Evidence>> {
  const { task, maze, run, path } = attempt;
  if (!sanitize) return {};
  if (task === "sanitize") return placed(sanitize, attempt, message);
  if (task !== "solve") return {};
  // Recursion that prints or copies as it goes passes those limits before it fills the stack.
  if (path === undefined && (run.limit === "output" || run.limit === "memory")) {
    const [counted] = (await nesting?.run("nesting", [maze])) ?? [];
    return counted?.endless === undefined ? {} : { message: `${message} The cause is endless recursion.` };
  }
  if (run.signal === 0 || run.limit) return {};
  const [again] = await sanitize.run("sanitize", [maze]);
  const [fallen] = again ? fellOff(again) : [];
  if (!fallen) return again ? placed(sanitize, again, message) : {};
  const place = { file: fallen.place.file, line: fallen.body.endLine };
  return {
    ...place,
    message: `${message} Before that, ${fallen.name} reached its end without returning a value.`,
  };
}

/** A fault inside one of Maze's functions is mostly its caller's, so that line is named too. */
async function placed(
  { bench, program }: Probe,
  attempt: Attempt,
  message: string,
): Promise<Partial<Evidence>> {
  const { parts } = attempt.setup;
  const places: Place[] = [];
  for (const frame of chargedReport(attempt.run)?.frames.slice(0, MAX_FRAMES) ?? []) {
    const { file, line } = await bench.placeOf(
      program,
      { ...attempt.run, limit: undefined, frames: [frame] },
      parts.sources,
    );
    if (file === undefined || line === undefined) continue;
    places.push({ file, line });
    if (!mazeFunctionAt({ file, line }, parts)) break;
  }
  const [inner, caller] = [places[0], places.at(-1)];
  if (!inner || !caller || inner === caller || mazeFunctionAt(caller, parts)) return inner ?? {};
  const where = `That was in ${mazeFunctionAt(inner, parts)}, called from line ${caller.line} of ${caller.file}.`;
  return { ...inner, message: `${message} ${where}` };
}

function mazeFunctionAt({ file, line }: Place, { functions, mazeClass }: SolutionParts): string | undefined {
  return functions.find(
    ({ owner, place, node }) =>
      owner === mazeClass?.name && place.file === file && node.line <= line && line <= node.endLine,
  )?.name;
}
