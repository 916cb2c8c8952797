import { sourceFile } from "#grader/model/submission";
import { declarationsOf } from "#grader/source/calls";
import { type CppClass, isUnit, readSource, type Source } from "#grader/source/source";
import { emptyDefinition } from "../../shared/empty-definition.ts";

export const STAND_INS = "grader-stand-ins.cpp";

/** Empty definitions of the members that have none that compiles, so that the rest can still be linked. */
export async function standIns(mazeClass: CppClass, usable: Source[]): Promise<Source | undefined> {
  const missing = usable
    .flatMap((source) => source.functions)
    .filter((each) => each.owner === mazeClass.name && each.node.type !== "function_definition")
    .filter((each) => !declarationsOf(each, usable).some((form) => form.node.type === "function_definition"));
  const hasUnit = usable.some((source) => isUnit(source.name));
  if (isUnit(mazeClass.place.file) || (missing.length === 0 && hasUnit)) return undefined;
  const text = [
    "#include <fstream>\n#include <iostream>\nusing namespace std;",
    `#include "${mazeClass.place.file}"`,
    ...missing.map((each) => emptyDefinition(each, mazeClass)),
  ].join("\n");
  return readSource(sourceFile(STAND_INS, STAND_INS, Buffer.from(`${text}\n`, "latin1")));
}
