import { quote } from "shlex";
import { buildCommand } from "#grader/build/compiles";
import type { Build } from "#grader/build/course-build";
import { includedUnits } from "#grader/build/includes";
import type { Rubric } from "#grader/model/rubric";
import type { Definition } from "#grader/source/calls";
import { isUnit } from "#grader/source/source";
import type { Supply } from "../../shared/supply.ts";
import type { Found } from "../checks/check.ts";
import { flagOf, outcomeOf } from "../parts/solution-parts.ts";

const STAND_IN = "stand-in.cc";

/** Builds and runs the student's own program as the grader did, or says that its output does not show the fault. */
export function commandsFor(
  fault: Found,
  build: Build,
  rubric: Rubric,
  { mazeFile = "", alias, input }: Supply,
  findExit: Definition | undefined,
): string {
  const included = includedUnits(build.sources).map(({ unit }) => unit.name);
  const units = build.sources
    .map(({ name }) => name)
    .filter((name) => isUnit(name) && !included.includes(name));
  const replaced = !fault.isVisible && findExit && units.includes(findExit.place.file) ? findExit : undefined;
  const standIn = replaced && fault.outcome !== undefined ? standInFor(replaced, fault.outcome) : undefined;
  const built = units.map((name) => (standIn && name === replaced?.place.file ? STAND_IN : name));
  const run = input === undefined ? "./program" : `echo ${quote(mazeFile)} | ./program ${quote(mazeFile)}`;
  const supply = alias?.includes("/")
    ? `# First make your program read ${mazeFile}.`
    : alias && `cp ${quote(mazeFile)} ${quote(`./${alias}`)}`;
  const lines = [standIn ?? (!fault.isVisible && caveatFor(fault)), supply];
  return [...lines.filter(Boolean), `${buildCommand(rubric, built)} && ${run}`].join("\n");
}

/** Copies the search's file, with a search that only reports this outcome. */
function standInFor(findExit: Definition, outcome: boolean): string | undefined {
  const { name, body, source, returns } = findExit;
  const flag = outcomeOf(findExit) === "flag" ? flagOf(findExit) : undefined;
  const before = source.text.slice(source.text.lastIndexOf("\n", body.start) + 1, body.start);
  if (before.includes("{") || !(flag?.name || outcomeOf(findExit) === "result")) return undefined;
  const report = flag ? `${flag.type.indirection === "*" ? "*" : ""}${flag.name} = ${outcome}; ` : "";
  const edit = `${body.line}s/{/{ ${report}return${returns.base === "void" ? "" : ` ${outcome}`};/`;
  return [
    `# In this copy, ${name} only reports ${outcome ? "an" : "no"} exit, so the verdict is main's own.`,
    `LC_ALL=C sed ${quote(edit)} < ${quote(source.name)} > ${STAND_IN}`,
  ].join("\n");
}

function caveatFor({ on }: Found): string {
  if (on?.seenIn === "flagStart")
    return "# The output may not show this fault: an unset variable can hold anything, and so happen to be right.";
  const where: Record<string, string> = {
    constructions: "the array after the constructor",
    printings: "what is printed for the state drawn here",
    main: "the steps that main takes",
  };
  const part = where[on?.seenIn ?? ""] ?? "the calls that the search makes";
  return `# The output does not show this fault. To see it, look at ${part}, as in a debugger.`;
}
