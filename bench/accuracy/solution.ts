import { readdirSync, readFileSync } from "node:fs";
import { sourceFile } from "#grader/model/submission";
import { packageFile } from "#grader/package-files";
import { type CppFunction, readSource, type Source } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";

/** A correct solution from fixtures/. */
export interface Solution {
  name: string;
  /** Every file, as Latin-1. */
  files: Record<string, string>;
  sources: Source[];
  definitions: Definition[];
}

export interface Definition extends CppFunction {
  body: Syntax;
  source: Source;
}

export function solutionsOf(assignment: string): Promise<Solution[]> {
  const styles = readdirSync(packageFile("fixtures", assignment, "correct")).sort();
  return Promise.all([
    readSolution("model", packageFile("fixtures", assignment, "model")),
    ...styles.map((style) => readSolution(style, packageFile("fixtures", assignment, "correct", style))),
  ]);
}

export function parseFiles(files: Solution["files"]): Promise<Source[]> {
  return Promise.all(
    Object.entries(files)
      .filter(([name]) => /\.(h|cpp)$/.test(name))
      .map(([name, text]) => readSource(sourceFile(name, name, Buffer.from(text, "latin1")))),
  );
}

async function readSolution(name: string, folder: string): Promise<Solution> {
  const names = readdirSync(folder).sort();
  const files = Object.fromEntries(names.map((file) => [file, readFileSync(`${folder}/${file}`, "latin1")]));
  const sources = await parseFiles(files);
  const definitions = sources.flatMap((source) =>
    source.functions.flatMap(({ body, ...rest }) => (body ? { ...rest, body, source } : [])),
  );
  return { name, files, sources, definitions };
}
