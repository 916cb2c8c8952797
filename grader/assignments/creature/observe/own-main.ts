import { buildCommand } from "#grader/build/compiles";
import type { Build } from "#grader/build/course-build";
import { includedUnits } from "#grader/build/includes";
import type { Workbench } from "#grader/build/workbench";
import type { Note } from "#grader/model/finding";
import { explainCrash } from "#grader/sandbox/explain";
import { crashed } from "#grader/sandbox/protocol";
import { mazeText } from "#reference/creature/maze";
import { runOnMazes } from "../../shared/supply.ts";
import type { Attempt } from "../probe/probe.ts";

/** No line is about the student's own main, but they should hear that it crashes on a maze that their classes solve. */
export async function ownMainNotes(
  bench: Workbench,
  build: Build,
  { maze, setup }: Attempt,
): Promise<Note[]> {
  if (!build.program?.succeeded || setup.hasWindowsLineEnds) return [];
  const program = { path: build.program.path, preload: await bench.toolchain.runner() };
  const text = mazeText(maze, setup.symbols);
  const [run] = await runOnMazes(bench, program, [{ maze: text }], { stopAfter: 1, realExec: true });
  // A main that wants input, or maze files of its own, may well run for its author.
  if (!run || !crashed(run) || run.askedForInput || run.opened.some(({ succeeded }) => !succeeded)) return [];
  const included = includedUnits(build.sources).map(({ unit }) => unit);
  const units = [...build.objects.keys()].filter((unit) => !included.includes(unit)).map(({ name }) => name);
  const message = `Your own main, run on the handout's maze, ${explainCrash(run, bench.rubric.limits).did}. No rubric line is about main.`;
  return [{ message, maze: text, reproduce: `${buildCommand(bench.rubric, units)} && ./program` }];
}
