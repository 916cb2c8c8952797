import { Toolchain } from "#grader/build/toolchain";
import { Workbench } from "#grader/build/workbench";
import type { Recipe } from "#grader/model/rubric";
import { inspectHost } from "#grader/sandbox/host";
import { Sandbox } from "#grader/sandbox/sandbox";
import { rubric } from "./sample-results.ts";

/** Lends a workbench in a real sandbox. Its recipe is FindExit's, with these changes. */
export async function onBench<T>(
  recipe: Partial<Recipe>,
  work: (bench: Workbench) => Promise<T>,
): Promise<T> {
  const build = { ...rubric.build, ...recipe };
  const sandbox = await Sandbox.open(inspectHost(build.compiler, "bubblewrap"));
  try {
    return await sandbox.withBox((box) =>
      work(new Workbench(box, new Toolchain(sandbox), { ...rubric, build })),
    );
  } finally {
    sandbox.close();
  }
}
