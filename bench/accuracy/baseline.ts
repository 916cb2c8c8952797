import { runOnMazes } from "#grader/assignments/shared/supply";
import { courseBuild, logOf } from "#grader/build/course-build";
import type { Toolchain } from "#grader/build/toolchain";
import { Workbench } from "#grader/build/workbench";
import type { Rubric } from "#grader/model/rubric";
import { crashed } from "#grader/sandbox/protocol";
import { parseFiles, type Solution } from "./solution.ts";

export interface PlainRun {
  warns: boolean;
  /** What it printed on each maze; undefined where it crashed. */
  outputs: (string | undefined)[];
}

/** All that a plain output diff does: build by the course's recipe, and run. Undefined if it does not build. */
export async function plainRun(
  toolchain: Toolchain,
  rubric: Rubric,
  files: Solution["files"],
  mazes: string[],
): Promise<PlainRun | undefined> {
  const sources = await parseFiles(files);
  return toolchain.sandbox.withBox(async (box) => {
    const bench = new Workbench(box, toolchain, rubric);
    const build = await courseBuild(bench, sources);
    if (!build.program?.succeeded) return undefined;
    const program = { path: build.program.path, preload: await toolchain.runner() };
    const runs = await runOnMazes(
      bench,
      program,
      mazes.map((maze) => ({ maze })),
      { stopAfter: 1 },
    );
    return {
      warns: logOf(build).includes("warning:"),
      outputs: runs.map((run) => (run && !crashed(run) ? run.output : undefined)),
    };
  });
}

/** Compares as `diff -wB` does, blind to spacing and blank lines. */
export function differs(actual: PlainRun["outputs"], expected: PlainRun["outputs"]): boolean {
  const bare = (output: string | undefined): string | undefined =>
    output
      ?.replace(/[ \t\r]/g, "")
      .replace(/\n+/g, "\n")
      .trim();
  return expected.some((output, index) => bare(output) !== bare(actual[index]));
}
