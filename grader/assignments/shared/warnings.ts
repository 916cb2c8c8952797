import { buildCommand } from "#grader/build/compiles";
import { type Build, logOf } from "#grader/build/course-build";
import { type Diagnostic, diagnosticsIn } from "#grader/build/diagnostics";
import type { Fault } from "#grader/model/finding";
import type { Rubric } from "#grader/model/rubric";

/** A fault for each of the compiler's warnings that counts. */
export function warningsIn(build: Build, rubric: Rubric, counts: (warning: Diagnostic) => boolean): Fault[] {
  const found = diagnosticsIn(logOf(build)).filter(
    // g++ spreads one -Wreorder warning over three messages, and indents the last two.
    (each) => each.severity === "warning" && !each.message.startsWith(" ") && counts(each),
  );
  // A warning in a header comes once for each file that includes it.
  const distinct = new Map(
    found.map((each) => [[each.file, each.line, each.column, each.message].join(), each]),
  );
  const units = [...build.objects.keys()].map(({ name }) => name);
  const reproduce = buildCommand(rubric, units, build.succeeded && !build.program ? ["-fsyntax-only"] : []);
  return [...distinct.values()].map(({ file, line, message, text }, index) => ({
    mistake: /\[(-W[\w+-]+)=?\]$/.exec(message)?.[1] ?? "warning",
    message: `The compiler warns: ${message}`,
    file,
    line,
    log: text,
    reproduce: index === 0 ? reproduce : undefined,
  }));
}
