import { buildCommand } from "#grader/build/compiles";
import { logOf } from "#grader/build/course-build";
import { type Diagnostic, diagnosticsIn } from "#grader/build/diagnostics";
import { definesMain, isUnit, type Source } from "#grader/source/source";
import { Doubt } from "../../../judging/check.ts";
import { check } from "./check.ts";

export const warnings = check({
  needs: ["build", "setup"],
  lists: 20,
  judge({ build, setup: { rubric } }) {
    const units = [...build.objects.keys()];
    const failed = units.filter((unit) => !build.objects.get(unit)?.succeeded);
    if (
      failed.length === units.length ||
      failed.some((unit) => !definesMain(unit) || unit.functions.some(({ owner }) => owner))
    )
      return [new Doubt("The classes do not compile, so their warnings cannot all be seen.")];
    const found = diagnosticsIn(logOf(build)).filter(
      // g++ spreads one -Wreorder warning over three messages, and indents the last two.
      (each) =>
        each.severity === "warning" && !each.message.startsWith(" ") && isInClasses(each, build.sources),
    );
    // A warning in a header comes once for each file that includes it.
    const distinct = new Map(
      found.map((each) => [[each.file, each.line, each.column, each.message].join(), each]),
    );
    const reproduce = buildCommand(
      rubric,
      units.map(({ name }) => name),
    );
    return [...distinct.values()].map(({ file, line, message, text }, index) => ({
      mistake: /\[(-W[\w+-]+)=?\]$/.exec(message)?.[1] ?? "warning",
      message: `The compiler warns: ${message}`,
      file,
      line,
      log: text,
      reproduce: index === 0 ? reproduce : undefined,
    }));
  },
});

function isInClasses({ file, line }: Diagnostic, sources: Source[]): boolean {
  const source = sources.find(({ name }) => name === file);
  if (!source || !isUnit(file) || !definesMain(source)) return source !== undefined;
  const parts = [
    ...source.classes,
    ...source.functions.filter((each) => each.owner || each.name === "operator<<"),
  ];
  return parts.some(({ node }) => node.line <= line && line <= node.endLine);
}
