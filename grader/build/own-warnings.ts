import { diffArrays } from "diff";
import { textOf } from "../model/submission.ts";
import type { Source } from "../source/source.ts";
import { type Build, logOf } from "./course-build.ts";
import { type Diagnostic, diagnosticsIn } from "./diagnostics.ts";

/** What a flag brings in: a newer standard's objections, and errors that were let through. */
const FROM_FLAGS = /\[(-fpermissive|-W(deprecated[\w-]*|register|volatile|c\+\+\w+-compat))\]$/;

/**
 * A mended build without the warnings that the mends may have caused: those on a changed line, and those about a
 * name that a changed line held. One that the student's own files drew as well stays.
 */
export function withOwnWarnings(mended: Build, own: Build): Build {
  const keyOf = ({ file, severity, message }: Diagnostic): string => `${file} ${severity} ${message}`;
  const seen = new Set(diagnosticsIn(logOf(own)).map(keyOf));
  const changes = mended.sources.map((source, index) => changesIn(source, own.sources[index] ?? source));
  const isBrought = (each: Diagnostic): boolean =>
    each.severity === "warning" &&
    !seen.has(keyOf(each)) &&
    (FROM_FLAGS.test(each.message) ||
      changes.some(
        ({ file, lines, names }) =>
          (file === each.file && lines.has(each.line)) ||
          [...each.message.matchAll(/(\w+)(?:\([^']*)?'/g)].some(([, name = ""]) => names.has(name)),
      ));
  const objects = [...mended.objects].map(([unit, object]) => {
    const brought = diagnosticsIn(object.log).filter(isBrought);
    return [
      unit,
      { ...object, log: brought.reduce((log, { text }) => log.replace(text, ""), object.log) },
    ] as const;
  });
  return { ...mended, objects: new Map(objects) };
}

function changesIn(mended: Source, own: Source): { file: string; lines: Set<number>; names: Set<string> } {
  const [before = [], after = []] = [own, mended].map(({ text }) =>
    textOf(Buffer.from(text, "latin1"))
      .split(/\r\n?|\n/)
      .map((line) => line.trim()),
  );
  const [lines, names] = [new Set<number>(), new Set<string>()];
  let line = 1;
  for (const { added, removed, value } of diffArrays(before, after)) {
    for (const text of value) {
      if (removed) for (const name of text.match(/\w+/g) ?? []) names.add(name);
      else if (added) lines.add(line++);
      else line++;
    }
  }
  return { file: mended.name, lines, names };
}
