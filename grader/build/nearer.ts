import type { Build } from "./course-build.ts";
import { diagnosticsIn } from "./diagnostics.ts";

interface BuildError {
  message: string;
  /** Counted from the end of its file, so that lines added above it do not move it. */
  linesLeft: number;
}

/** True if a change spoils no file that compiled, and takes some file, or else the link, a step further. */
export function isNearer(after: Build, before: Build): boolean {
  if (after.succeeded) return true;
  const [now, then] = [errorsOf(after), errorsOf(before)];
  if (then.some((errors, index) => errors.length === 0 && now[index]?.length)) return false;
  if (before.program) return linkErrors(after) < linkErrors(before);
  return then.some((errors, index) => isFurther(now[index] ?? [], errors));
}

export function hasFewerErrors(after: Build, before: Build): boolean {
  const count = (build: Build): number => errorsOf(build).flat().length;
  return before.program ? linkErrors(after) < linkErrors(before) : count(after) < count(before);
}

/** Counting alone would not do: a missing header hides every error after it. */
function isFurther(now: BuildError[], then: BuildError[]): boolean {
  const [first] = then;
  if (!first) return false;
  const isStillThere = now.some(
    ({ message, linesLeft }) => message === first.message && linesLeft >= first.linesLeft,
  );
  return now.length < then.length || !isStillThere;
}

/** For each file that is compiled. One that failed has an error, even if the compiler named none. */
function errorsOf({ objects, sources }: Build): BuildError[][] {
  const lengths = new Map(sources.map(({ name, root }) => [name, root.endLine]));
  return [...objects.values()].map(({ succeeded, log }) => {
    const errors = diagnosticsIn(log)
      .filter(({ severity }) => severity === "error")
      .map(({ file, line, message }) => ({
        message: `${file}: ${message}`,
        linesLeft: (lengths.get(file) ?? 0) - line,
      }));
    return succeeded ? [] : [...errors, { message: "failed", linesLeft: 0 }];
  });
}

function linkErrors({ program }: Build): number {
  return program?.log.match(/undefined reference|multiple definition/g)?.length ?? 0;
}
