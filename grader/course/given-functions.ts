import { readdirSync, readFileSync } from "node:fs";
import type { Rubric } from "../model/rubric.ts";
import { packageFile } from "../package-files.ts";
import { readSources } from "../source/source.ts";

/** The functions that the starter and the instructor's header declare, with and without their classes. */
export async function givenFunctions({ assignment, settings }: Rubric): Promise<string[]> {
  const folder = ["fixtures", assignment, "starter"];
  const texts = readdirSync(packageFile(...folder))
    .filter((name) => /\.(cpp|h)$/.test(name))
    .map((name) => readFileSync(packageFile(...folder, name), "utf8"));
  const files = [...texts, String(settings.headerText ?? "")].map((text, index) => ({
    name: `${index}.cpp`,
    path: "",
    text,
  }));
  const functions = (await readSources(files)).flatMap((source) => source.functions);
  return [
    ...new Set([
      "main",
      ...functions.flatMap(({ name, owner }) => (owner ? [name, `${owner}::${name}`] : name)),
    ]),
  ];
}
