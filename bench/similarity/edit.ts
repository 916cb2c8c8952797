import { type SourceFile, sourceFile } from "#grader/model/submission";
import { readSources, type Source } from "#grader/source/source";
import { type Splice, spliced } from "#grader/source/splice";
import type { Syntax } from "#grader/source/syntax";
import type { Random } from "./random.ts";

/** The splices to make in one file of a solution. */
export type Editor = (source: Source) => Splice[];
export type Disguise = (sources: Source[], random: Random) => Editor;

export function parsed(files: SourceFile[]): Promise<Source[]> {
  return readSources(files.map(({ name, text }) => sourceFile(name, name, Buffer.from(text))));
}

export async function disguised(
  files: SourceFile[],
  steps: Disguise[],
  random: Random,
): Promise<SourceFile[]> {
  let result = files;
  for (const step of steps) {
    const sources = await parsed(result);
    const editor = step(sources, random);
    result = sources.map((source) =>
      sourceFile(source.name, source.name, Buffer.from(spliced(source.text, editor(source)), "latin1")),
    );
  }
  return result;
}

export function replace({ start, end }: Syntax, text: string): Splice {
  return { start, end, text };
}

/** The statements that stand directly in a block. */
export function statementsIn(node: Syntax): Syntax[] {
  return node
    .all("compound_statement")
    .flatMap((block) => (block.parent?.type === "switch_statement" ? [] : block.parts));
}
