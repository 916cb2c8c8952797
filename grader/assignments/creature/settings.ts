import * as z from "zod";
import { SYMBOLS } from "#reference/creature/maze";
import { readOrder } from "#reference/creature/solve";

const mark = z.coerce.string().regex(/^[!-~]$/, "must be one visible ASCII character, in quotes");

const Symbols = z
  .strictObject({ wall: mark, open: z.literal(" ").or(mark), path: mark, visited: mark })
  .refine(
    (symbols) => new Set(Object.values(symbols).map((each) => each.toLowerCase())).size === 4,
    "the four symbols must differ, and not only in letter case",
  );

/** A rubric stored by the first release has only the first two. */
export const Settings = z.strictObject({
  order: z
    .string()
    .refine(readOrder, "must hold each of N, E, S and W once, such as NESW")
    .nullable()
    .transform((text) => (text === null ? undefined : readOrder(text))),
  noRoute: z
    .string()
    .nullable()
    .transform((text) => text ?? undefined),
  header: z.string().nullish(),
  /** The text of `header`, which the rubric keeps. */
  headerText: z.string().nullish(),
  symbols: Symbols.default(SYMBOLS),
});
