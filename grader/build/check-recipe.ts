import { HostError, InputError } from "../model/errors.ts";
import type { Rubric } from "../model/rubric.ts";
import { runCompiler, writeReadable } from "./compiler.ts";
import { languageOf } from "./language.ts";
import type { Toolchain } from "./toolchain.ts";

const TRIALS = {
  c: ["trial.c", "#include <stdlib.h>\nint main(void) { return EXIT_SUCCESS; }\n"],
  "c++": ["trial.cpp", "#include <new>\nint main() { delete new int; }\n"],
} as const;

/** A mistyped flag or a broken compiler must stop the run, not cost every student `compiles`. */
export async function checkRecipe(toolchain: Toolchain, { build }: Rubric): Promise<void> {
  const [name, program] = TRIALS[languageOf(build)];
  const complaint = (flags: string[]): Promise<string | undefined> =>
    toolchain.sandbox.withBox(async (box) => {
      const folder = box.makeFolder("trial");
      writeReadable(folder, name, program);
      const { succeeded, log } = await runCompiler(box, folder, [name, ...flags], 60);
      return succeeded ? undefined : (/.*error.*/.exec(log)?.[0] ?? log.split("\n")[0]);
    });
  const withRecipe = await complaint([...build.flags, ...build.linkFlags]);
  if (withRecipe === undefined) return;
  const without = await complaint([]);
  if (without === undefined) throw new InputError(`Correct the rubric's build flags: ${withRecipe}`);
  throw new HostError(`${build.compiler} cannot build an empty program; install it again: ${without}`);
}
