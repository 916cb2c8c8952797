import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";

const HarmlessFile = z.strictObject({
  version: z.literal(1),
  harmless: z.array(z.strictObject({ why: z.string().min(1), mutants: z.array(z.string()) })),
});

/** The ids of the mutants that were read and found to break no rule. */
export function harmlessMutants(assignment: string): Set<string> {
  const text = readFileSync(join(import.meta.dirname, assignment, "harmless.yaml"), "utf8");
  return new Set(HarmlessFile.parse(parse(text)).harmless.flatMap(({ mutants }) => mutants));
}
