import { buildCommand } from "#grader/build/compiles";
import { type Build, logOf } from "#grader/build/course-build";
import { type Diagnostic, diagnosticsIn } from "#grader/build/diagnostics";
import { type Finding, failEach, review } from "#grader/model/finding";
import type { Rubric } from "#grader/model/rubric";
import { definesMain, isUnit } from "#grader/source/source";
import type { Anatomy } from "../anatomy.ts";

const MAX_LISTED = 20;

export function warnings(build: Build, anatomy: Anatomy, rubric: Rubric): Finding {
  const units = [...build.objects];
  const holdsClass = ([unit]: (typeof units)[number]): boolean =>
    !definesMain(unit) || unit.functions.some((each) => each.owner);
  if (
    units.filter(holdsClass).some(([, object]) => !object.succeeded) ||
    !units.some(([, each]) => each.succeeded)
  )
    return review("The classes do not compile, so their warnings cannot all be seen.");
  const found = diagnosticsIn(logOf(build)).filter(
    // g++ spreads one -Wreorder warning over three messages, and indents the last two.
    (each) => each.severity === "warning" && !each.message.startsWith(" ") && isInClasses(each, anatomy),
  );
  // A warning in a header comes once for each file that includes it.
  const distinct = new Map(
    found.map((each) => [[each.file, each.line, each.column, each.message].join(), each]),
  );
  const reproduce = buildCommand(
    rubric,
    units.map(([unit]) => unit.name),
  );
  return failEach(
    [...distinct.values()].slice(0, MAX_LISTED).map(({ file, line, message, text }, index) => ({
      mistake: /\[(-W[\w+-]+)=?\]$/.exec(message)?.[1] ?? "warning",
      message: `The compiler warns: ${message}`,
      file,
      line,
      log: text,
      reproduce: index === 0 ? reproduce : undefined,
    })),
  );
}

function isInClasses({ file, line }: Diagnostic, { sources }: Anatomy): boolean {
  const source = sources.find(({ name }) => name === file);
  if (!source || !isUnit(file) || !definesMain(source)) return source !== undefined;
  const parts = [
    ...source.classes,
    ...source.functions.filter((each) => each.owner || each.name === "operator<<"),
  ];
  return parts.some(({ node }) => node.line <= line && line <= node.endLine);
}
