import type { Source } from "../../source/source.ts";
import type { Splice } from "../../source/splice.ts";
import type { Diagnostic } from "../diagnostics.ts";

/** A failed build, as a mend sees it. */
export interface Broken {
  sources: Source[];
  /** In the compiler's order. Columns count bytes. */
  errors: Diagnostic[];
  /** All that the compiler and the linker said. */
  log: string;
}

/** One kind of mechanical change. It only proposes: the loop in `mend-build.ts` keeps it if the compiler agrees. */
export interface Mend {
  /** Tells the student what was done. */
  says: string;
  splices?(source: Source, broken: Broken): Splice[];
  /** A flag to build with from here on. */
  flag?(broken: Broken): string | undefined;
}

export function errorsIn(source: Source, { errors }: Broken, pattern = /./): Diagnostic[] {
  return errors.filter(({ file, message }) => file === source.name && pattern.test(message));
}

export function replace(from: { start: number; end: number }, text: string, to = from): Splice {
  return { start: from.start, end: to.end, text };
}
