import type { Source } from "../source/source.ts";
import type { Syntax } from "../source/syntax.ts";
import { resolveInclude } from "./includes.ts";

/** Headers that may be read in any order with the same result. */
const STANDARD = /^([a-z_]+|(stdio|stdlib|string|math|ctype|time)\.h|bits\/stdc\+\+\.h)$/;

/**
 * The standard headers that a file reads before any of the student's own code. Only these may be
 * precompiled: they are visible to all that code anyway, so a missing #include stays an error.
 */
export function leadingHeaders(unit: Source, sources: Source[]): string[] {
  const headers = new Set<string>();
  const entered = new Set<Source>();
  const guards = new Set<string>();
  // Each returns false at the first thing that is not a comment, an include or a guard.
  const readFile = (source: Source | undefined): boolean => {
    if (!source || entered.has(source)) return false;
    entered.add(source);
    return source.root.parts.every((node) => read(node, source));
  };
  const read = (node: Syntax, source: Source): boolean => {
    const include = source.includes.find((each) => each.node === node);
    if (include?.isLocal) return readFile(resolveInclude(include.path, sources));
    if (include) return STANDARD.test(include.path) && Boolean(headers.add(include.path));
    if (node.type === "preproc_call") return /^#\s*pragma\s+once\b/.test(node.text);
    if (node.children[0]?.type !== "#ifndef") return false;
    const [name, definition, ...rest] = node.parts;
    const guard = name?.text ?? "";
    // A guard named for its file is no macro that a standard header could test.
    const stem = source.name.replace(/\..*/, "").toLowerCase();
    if (!guard.toLowerCase().includes(stem) || !/_h|_inc/i.test(guard) || guards.has(guard)) return false;
    guards.add(guard);
    return (
      definition?.type === "preproc_def" &&
      definition.field("name")?.text === guard &&
      rest.every((each) => read(each, source))
    );
  };
  readFile(unit);
  return [...headers].sort();
}
