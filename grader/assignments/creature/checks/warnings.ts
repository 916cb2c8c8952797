import type { Diagnostic } from "#grader/build/diagnostics";
import { definesMain, isUnit, type Source } from "#grader/source/source";
import { Doubt } from "../../../judging/check.ts";
import { warningsIn } from "../../shared/warnings.ts";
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
    return warningsIn(build, rubric, (each) => isInClasses(each, build.sources));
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
