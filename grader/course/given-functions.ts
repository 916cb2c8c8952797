import { assignmentNamed } from "../assignments/registry.ts";
import type { Rubric } from "../model/rubric.ts";
import { readSources } from "../source/source.ts";

/** The functions that the edition's starter declares, with and without their classes. */
export async function givenFunctions(rubric: Rubric): Promise<string[]> {
  const starter = await assignmentNamed(rubric.assignment).starter(rubric);
  const files = starter
    .filter(({ name }) => /\.(cpp|hp*)$/.test(name))
    .map((file) => ({ ...file, path: "" }));
  const functions = (await readSources(files)).flatMap((source) => source.functions);
  return [...new Set(functions.flatMap(({ name, owner }) => (owner ? [name, `${owner}::${name}`] : name)))];
}
