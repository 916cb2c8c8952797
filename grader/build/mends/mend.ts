import type { Source } from "../../source/source.ts";
import type { Splice } from "../../source/splice.ts";
import type { Diagnostic } from "../diagnostics.ts";
import type { Language } from "../language.ts";

/** A failed build, as a mend sees it. */
export interface Broken {
  sources: Source[];
  language: Language;
  flags: string[];
  /** In the compiler's order. */
  errors: Diagnostic[];
  /** All that the compiler and the linker said. */
  log: string;
  /** The compiler's own suggestions, a line each. */
  fixIts: string;
}

/** Proposes changes to one file. */
export type Way = (source: Source, broken: Broken) => Splice[];

/** One kind of mechanical change. It only proposes: the loop in `mend-build.ts` keeps it if the compiler agrees. */
export interface Mend {
  /** Tells the student what was done. */
  says: string;
  /** Each is tried by itself. */
  ways: Way[];
  /** A flag to build with from here on, where the build calls for it. */
  flag?: { text: string; isFor(broken: Broken): boolean };
  /** Not worth a second try after other mends. */
  once?: boolean;
  /** It takes code out, so a line that then fails may not be charged. */
  setsAside?: boolean;
}

export function errorsIn(source: Source, { errors }: Broken, pattern = /./): Diagnostic[] {
  return errors.filter(({ file, message }) => file === source.name && pattern.test(message));
}

export function errorLines(source: Source, broken: Broken, pattern?: RegExp): number[] {
  return errorsIn(source, broken, pattern).map(({ line }) => line);
}

const UNKNOWN =
  /^'(?:::)?(\w+)' (?:was not declared|has not been declared|does not name a type|undeclared)|^(?:unknown type name|implicit declaration of function) '(\w+)'/;

/** The names in a file that the compiler does not know. In C, a call of one may get as far as the linker. */
export function unknownNames(source: Source, broken: Broken): Set<string> {
  const refused = errorsIn(source, broken).flatMap(
    ({ message }) => UNKNOWN.exec(message)?.slice(1).join("") ?? [],
  );
  const unlinked = Array.from(
    broken.log.matchAll(/undefined reference to [`'](\w+)'/g),
    ([, name = ""]) => name,
  );
  return new Set([...refused, ...unlinked]);
}

export function replace(from: { start: number; end: number }, text: string, to = from): Splice {
  return { start: from.start, end: to.end, text };
}
