import type { CppFunction, Parameter } from "#grader/source/source";
import { cellNamesOf, integersOf, isOfClass } from "../../shared/parts.ts";
import type { Classes } from "./solution-parts.ts";

/** True if a function takes a row and a column, as two numbers or as one value. */
export function isGivenCell(target: CppFunction, { creatureClass, mazeClass, sources }: Classes): boolean {
  const isCell = (each: Parameter): boolean =>
    !isOfClass(each, creatureClass) && !isOfClass(each, mazeClass) && !!cellNamesOf(each, sources);
  return integersOf(target).length >= 2 || target.parameters.some(isCell);
}
