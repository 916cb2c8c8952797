import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as fc from "fast-check";
import * as z from "zod";
import { type Case, keyOf, type LineTests, sizeOf } from "../judging/tests/own-tests.ts";
import { InputError } from "../model/errors.ts";
import { compareText } from "../model/file-names.ts";
import { hashOf } from "../model/hash.ts";
import { flawOf } from "../sandbox/input.ts";
import { readBytes, TEST_LIMITS } from "./read-folder.ts";

const DEFAULT_INPUTS = 200;
const MB = 1 << 20;

const bytes = z.union([z.string(), z.instanceof(Uint8Array)]);
const Generated = z.union([
  z.string().transform((stdin) => ({ stdin })),
  z.strictObject({
    stdin: bytes.optional(),
    args: z.array(z.union([z.string(), z.number(), z.bigint()]).transform(String)).optional(),
    files: z.record(z.string(), bytes).optional(),
  }),
]);

/** The distinct inputs that a generator gives for this seed, the smallest first. */
export async function readGenerator(path: string, seed: number, count = DEFAULT_INPUTS): Promise<LineTests> {
  const read = withImports(path);
  try {
    // Node never loads one address twice, and the file may have changed since.
    const module = await import(`${pathToFileURL(resolve(path))}?${hashOf(readBytes(path))}`);
    const [first = [], second = []] = [await sample(module, seed, count), await sample(module, seed, count)];
    const keys = first.map(({ input }) => keyOf(input));
    if (second.some(({ input }, at) => keyOf(input) !== keys[at]))
      throw new Error(
        "its inputs vary from run to run; take all chance from fc, not from Math.random or a clock",
      );
    const cases = [...new Map(keys.map((key, at) => [key, first[at] as Case]))]
      .sort(([a, one], [b, other]) => sizeOf(one.input) - sizeOf(other.input) || compareText(a, b))
      .map(([, each]) => each);
    return { kind: "generate", path, cases, read };
  } catch (error) {
    throw failure(path, error);
  }

  async function sample(module: { default?: unknown }, seed: number, numRuns: number): Promise<Case[]> {
    const arbitrary = typeof module.default === "function" ? await module.default(fc) : undefined;
    if (typeof arbitrary?.generate !== "function")
      throw new Error(
        "its default export must return an arbitrary, as in `export default (fc) => fc.string()`",
      );
    let size = 0;
    const cases = new Cases((random, bias) => {
      const made = caseOf(arbitrary.generate(random, bias), arbitrary);
      size += sizeOf(made.input);
      if (sizeOf(made.input) <= TEST_LIMITS.fileMb * MB && size <= TEST_LIMITS.folderMb * MB) return made;
      throw new Error(
        `it passes the limit of ${TEST_LIMITS.fileMb} MB an input, or ${TEST_LIMITS.folderMb} MB in all`,
      );
    });
    return fc.sample(cases, { seed, numRuns });
  }

  function caseOf({ value, value_, context }: fc.Value<unknown>, arbitrary: fc.Arbitrary<unknown>): Case {
    const { data: input } = Generated.safeParse(value);
    if (!input)
      throw new Error(
        `it gives ${fc.stringify(value).slice(0, 80)}; map that to a string, or to { stdin, args, files }`,
      );
    const flaw = flawOf(input);
    if (flaw) throw new Error(`an input ${flaw}`);
    return {
      input,
      *smaller() {
        try {
          for (const each of arbitrary.shrink(value_, context)) yield caseOf(each, arbitrary);
        } catch {
          // Shrinking changes no verdict, so a generator that throws only here just ends it.
        }
      },
    };
  }
}

/** `fc.sample` leans towards small and extreme values as a property test does, but drops what shrinking needs. */
class Cases extends fc.Arbitrary<Case> {
  constructor(private readonly make: (random: fc.Random, bias: number | undefined) => Case) {
    super();
  }

  generate(random: fc.Random, bias: number | undefined): fc.Value<Case> {
    return new fc.Value(this.make(random, bias), undefined);
  }

  canShrinkWithoutContext(_value: unknown): _value is Case {
    return false;
  }

  shrink(): fc.Stream<fc.Value<Case>> {
    return fc.Stream.nil();
  }
}

function failure(path: string, error: unknown): InputError {
  const message = error instanceof Error ? error.message : String(error);
  return new InputError(`${path} cannot make its inputs: ${message.replace(/\.$/, "")}.`);
}

/** The module, and the instructor's other modules that it imports. */
function withImports(path: string): string[] {
  const found = new Set([path]);
  for (const each of found)
    for (const [, name = ""] of readBytes(each)
      .toString()
      .matchAll(/["'](\.\.?\/[^"'\n]+\.\w+)["']/g))
      if (existsSync(join(dirname(each), name))) found.add(join(dirname(each), name));
  return [...found];
}
