import type { Note } from "../model/finding.ts";
import { isUnit, type Place, type Source } from "../source/source.ts";
import type { Splice } from "../source/splice.ts";

/** Graded files lie in one folder, so an include matches by its base name, in any letter case. */
export function resolveInclude(path: string, sources: Source[]): Source | undefined {
  const name = path.split(/[/\\]/).at(-1) ?? "";
  const written = Buffer.from(name, "latin1").toString().normalize();
  return (
    sources.find((source) => source.name === written) ??
    sources.find((source) => source.name.normalize().toLowerCase() === written.toLowerCase())
  );
}

/** Points each include at the file's place and name in that one folder. */
export function includeSplices(source: Source, sources: Source[]): Splice[] {
  return source.includes.flatMap(({ path, isLocal, node }) => {
    const target = isLocal ? resolveInclude(path, sources) : undefined;
    const written = node.field("path");
    if (!target || !written || target.name === path) return [];
    return {
      start: written.start,
      end: written.end,
      text: `"${Buffer.from(target.name).toString("latin1")}"`,
    };
  });
}

/** The file and every graded file that it includes, directly or not. */
export function includedBy(unit: Source, sources: Source[]): Set<Source> {
  const found = new Set([unit]);
  for (const source of found) {
    for (const { path, isLocal } of source.includes) {
      const target = isLocal ? resolveInclude(path, sources) : undefined;
      if (target) found.add(target);
    }
  }
  return found;
}

/** Each #include of a file that is also compiled, which defines everything in it twice. */
export function includedUnits(sources: Source[]): { unit: Source; place: Place }[] {
  return sources.flatMap((source) =>
    source.includes.flatMap(({ path, isLocal, node }) => {
      const unit = isLocal ? resolveInclude(path, sources) : undefined;
      return unit && isUnit(unit.name) ? { unit, place: { file: source.name, line: node.line } } : [];
    }),
  );
}

/** Includes that work on Windows and macOS, and here, but not on a plain Linux machine. */
export function misspeltIncludes(sources: Source[]): Note[] {
  return sources.flatMap((source) =>
    source.includes.flatMap(({ path, isLocal, node }) => {
      const target = isLocal ? resolveInclude(path, sources) : undefined;
      if (!target || Buffer.from(path, "latin1").toString().endsWith(target.name)) return [];
      const message = `The #include spells ${target.name} in another letter case, which Linux would not find.`;
      return { message, file: source.name, line: node.line };
    }),
  );
}
