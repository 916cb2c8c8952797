import type { Build } from "#grader/build/course-build";
import { loopCounters } from "#grader/build/endless-loop";
import type { Evidence } from "#grader/model/evidence";
import type { Place } from "#grader/source/source";
import { chargedReport } from "../../shared/sanitizer-report.ts";
import type { Probes } from "../observe/observe-search.ts";
import { fellOff } from "../observe/sanitized.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";
import { buildProbe } from "../probe/build-probe.ts";
import type { Attempt, Probe } from "../probe/probe.ts";
import type { Hook } from "../probe/splices.ts";
import { reproduction } from "./reproduce.ts";

const MAX_FRAMES = 8;
/** More than any loop of a right program makes on the largest maze. */
const MAX_TURNS = 100_000;

/** The line at which a run went wrong, and why, where another build of the classes can tell. */
export async function causeOf(
  attempt: Attempt,
  message: string,
  probes: Probes,
  build: Build,
): Promise<Partial<Evidence>> {
  const { task, maze, run } = attempt;
  const { sanitize } = probes;
  if (task === "sanitize") return sanitize ? placed(sanitize, attempt, message) : {};
  if (run.limit)
    return (await endlessLoop(attempt, message, probes, build)) ?? endlessCall(attempt, message, probes);
  if (!sanitize || task !== "solve" || run.signal === 0) return {};
  const [again] = await sanitize.run("sanitize", [maze]);
  const [fallen] = again ? fellOff(again) : [];
  // What a bad access does depends on the build, so the commands get the sanitizers, which always stop at it.
  if (!fallen)
    return again && chargedReport(again.run)
      ? { ...reproduction(again), ...(await placed(sanitize, again, message)) }
      : {};
  const place = { file: fallen.place.file, line: fallen.body.endLine };
  return {
    ...reproduction(attempt, { flags: ["-fsanitize=return"] }),
    ...place,
    message: `${message} Before that, ${fallen.name} reached its end without returning a value.`,
  };
}

/** Recursion that prints or copies as it goes may pass another limit before it fills the stack. */
async function endlessCall(
  { task, maze, run, path }: Attempt,
  message: string,
  { nesting }: Probes,
): Promise<Partial<Evidence>> {
  if (!nesting || task !== "solve" || path !== undefined) return {};
  const [counted] = await nesting.run("nesting", [maze]);
  if (!counted?.endless) return {};
  const at = { ...counted.run, frames: [Number(counted.endless)] };
  return {
    ...(await nesting.bench.placeOf(nesting.program, at, nesting.setup.parts.sources)),
    message: run.limit === "stack" ? message : `${message} The cause is endless recursion.`,
  };
}

async function endlessLoop(
  { task, maze, run, setup }: Attempt,
  message: string,
  probes: Probes,
  build: Build,
): Promise<Partial<Evidence> | undefined> {
  const bench = probes[task]?.bench;
  if (!bench || run.limit === "stack") return undefined;
  const { splices, loopOf } = loopCounters(build.sources, MAX_TURNS);
  const hooks = [...splices].flatMap(([source, all]) => all.map((splice): Hook => [source, splice]));
  const counting = await buildProbe(bench, build, setup, { hooks });
  const [counted] = (await counting?.run(task, [maze], { hearsPrintf: true })) ?? [];
  const loop = loopOf(counted?.run);
  return loop && { ...loop, message: `${message} The loop at this line does not end.` };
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
