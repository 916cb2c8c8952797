import { sourceFile } from "../model/submission.ts";
import { readSources, type Source } from "../source/source.ts";
import { insertAt, type Splice, spliced } from "../source/splice.ts";
import { type Build, courseBuild, logOf } from "./course-build.ts";
import { diagnosticsIn } from "./diagnostics.ts";
import { windowsIncludeSplices } from "./includes.ts";
import type { Workbench } from "./workbench.ts";

const MAX_ROUNDS = 4;
const SUGGESTIONS = ["-fdiagnostics-parseable-fixits", "-fdiagnostics-column-unit=byte"];

/**
 * Adds the semicolons and includes that the compiler asks for, and drops the includes that only Windows has.
 * Undefined unless that makes it build.
 */
export async function repair(
  bench: Workbench,
  broken: Build,
): Promise<{ build: Build; files: Map<string, Buffer> } | undefined> {
  const dropped = broken.sources.map((source) => windowsIncludeSplices(source, broken.sources));
  const dropsAny = dropped.flat().length > 0;
  const hasHope = dropsAny || /';'|#include </.test(logOf(broken));
  if (bench.stalls > 0 || !hasHope) return undefined;
  let sources = dropsAny ? await rewritten(bench, broken.sources, dropped) : broken.sources;
  for (let round = 0; round <= MAX_ROUNDS; round++) {
    const build = await courseBuild(bench, sources, SUGGESTIONS);
    if (build.program?.succeeded) {
      return { build, files: new Map(sources.map(({ name, text }) => [name, Buffer.from(text, "latin1")])) };
    }
    const log = logOf(build);
    const fixes = sources.map((source) => fixesFor(source, log));
    if (bench.stalls > 0 || fixes.flat().length === 0) break;
    sources = await rewritten(bench, sources, fixes);
  }
  return undefined;
}

function rewritten(bench: Workbench, sources: Source[], splices: Splice[][]): Promise<Source[]> {
  const files = sources.map(({ name, text }, index) =>
    sourceFile(name, name, Buffer.from(spliced(text, splices[index] ?? []), "latin1")),
  );
  return readSources(files, bench.rubric.build.flags);
}

/** Only fixes that cannot change what the code means are taken; a suggested spelling could. */
function fixesFor(source: Source, log: string): Splice[] {
  const starts = [0, ...Array.from(source.text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const offsetOf = (line: number, column: number): number => (starts[line - 1] ?? 0) + column - 1;
  const pattern = /^fix-it:"(?:\.\/)?(.*)":\{(\d+):(\d+)-\2:\3\}:"(;|#include <[\w.]+>\\n)"$/gm;
  const suggested = Array.from(log.matchAll(pattern))
    .filter(([, file]) => file === source.name)
    .map(([, , line, column, text = ""]) =>
      insertAt(offsetOf(Number(line), Number(column)), text.replace("\\n", "\n")),
    );
  if (suggested.length > 0)
    return [...new Map(suggested.map((fix) => [fix.text === ";" ? fix.start : fix.text, fix])).values()];
  // After a declaration g++ asks for the semicolon in words only, at the token that follows.
  const first = diagnosticsIn(log).find((each) => each.severity === "error" && each.file === source.name);
  if (!first || !/^expected (',' or ';'|initializer) before/.test(first.message)) return [];
  const before = source.root
    .descendants()
    .findLast(
      (node) =>
        !node.children.length &&
        node.type !== "comment" &&
        node.end > node.start &&
        node.end <= offsetOf(first.line, first.column),
    );
  return before && before.endLine < first.line ? [insertAt(before.end, ";")] : [];
}
