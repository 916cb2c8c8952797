import { quote } from "shlex";
import { buildCommand } from "#grader/build/compiles";
import type { Build } from "#grader/build/course-build";
import { includedUnits } from "#grader/build/includes";
import type { Rubric } from "#grader/model/rubric";
import { isUnit } from "#grader/source/source";
import type { Supply } from "../../shared/supply.ts";
import type { Found } from "../checks/check.ts";

/** Builds and runs the student's own program as the grader did. `unseen` is a fault that its output does not show. */
export function commandsFor(
  build: Build,
  rubric: Rubric,
  { mazeFile = "", alias, input }: Supply,
  unseen?: Found,
): string {
  const included = includedUnits(build.sources).map(({ unit }) => unit.name);
  const units = build.sources
    .map(({ name }) => name)
    .filter((name) => isUnit(name) && !included.includes(name));
  const run = input === undefined ? "./program" : `echo ${quote(mazeFile)} | ./program ${quote(mazeFile)}`;
  return [
    ...(unseen ? [caveatFor(unseen)] : []),
    ...(alias === undefined ? [] : [`# First make your program read ${mazeFile}.`]),
    `${buildCommand(rubric, units)} && ${run}`,
  ].join("\n");
}

function caveatFor({ on }: Found): string {
  if (on?.seenIn === "flagStart")
    return "# An unset variable can hold anything, so this run may happen to look right.";
  const where =
    on?.seenIn === "constructions" ? "the array after the constructor" : "the calls that the search makes";
  return `# The output does not show this fault. To see it, look at ${where}, as in a debugger.`;
}
