import { type Build, logOf } from "#grader/build/course-build";
import { diagnosticsIn } from "#grader/build/diagnostics";
import type { Workbench } from "#grader/build/workbench";
import type { Place, Source } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";
import { Doubt } from "../../judging/check.ts";

/**
 * Where the parser lost its way, or the compiler refuses a declaration. In a program that builds, an error node
 * is no sign of a fault: only g++ decides.
 */
export function unparsedIn(build: Build): Place | undefined {
  const { objects, sources } = build;
  if (objects.size > 0 && [...objects.values()].every((object) => object.succeeded)) return undefined;
  const errors = diagnosticsIn(logOf(build)).filter(({ severity }) => severity === "error");
  for (const source of sources.filter((each) => !objects.get(each)?.succeeded)) {
    const lost =
      source.root.descendants().find(isLost) ??
      errors.find(({ file, line }) => file === source.name && isDeclaration(source, line));
    if (lost) return { file: source.name, line: lost.line };
  }
  return undefined;
}

/** A doubt if the submission's time ran out. Call it before evidence is made, which uses more of that time. */
export function cutShortOn({ exhausted, rubric }: Workbench): Doubt | undefined {
  const why = `The program is so slow, or prints so much, that it was stopped before all the mazes had run (the limit is ${rubric.limits.submissionSeconds} s of CPU time).`;
  return exhausted ? new Doubt(why) : undefined;
}

function isLost({ type, start, end }: Syntax): boolean {
  return type === "ERROR" || (start === end && /^[)}]$/.test(type));
}

function isDeclaration({ root }: Source, line: number): boolean {
  return root
    .all("field_declaration", "declaration", "function_definition")
    .some((node) => node.line === line && !node.closest("compound_statement"));
}
