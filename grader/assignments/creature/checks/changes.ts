import { type Definition, declarationsOf } from "#grader/source/calls";
import { isInteger, type Type } from "#grader/source/declarator";
import { type CppFunction, isUnit } from "#grader/source/source";
import { isConstructor, isPublic } from "../../shared/parts.ts";
import { requiredCount } from "../../shared/write-call.ts";
import type { Handout } from "../parts/handout.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";

export const CHANGES = {
  "class name": "The class is not named as in the handout",
  "letter case": "The letter case differs from the handout's",
  "other name": "The name differs from the handout's",
  pointer: "The maze is passed as a pointer",
  reference: "The maze is passed as a reference",
  "by value": "The maze is passed as a copy",
  "other parameters": "The parameters differ from the handout's",
  "column first": "The constructor takes the column first, not the row",
  "return type": "The return type differs from the handout's",
  "const dropped": "A const of the handout's is missing",
  private: "Other code cannot call what is private, or declared in no header",
  "not a member": "The handout has this as a member of the class",
};
export type Change = keyof typeof CHANGES;

const PASSING: Record<string, Change> = { "*": "pointer", "&": "reference", "": "by value" };

/** What the handout's own calls would not notice, such as a default argument or a typedef, is no change. */
export function changesTo(
  wanted: CppFunction,
  found: Definition,
  parts: SolutionParts,
  handout: Handout,
): Change[] {
  const { sources, creatureClass, mazeClass } = parts;
  const kindOf = (type: Type): string => {
    const name = type.base.split("::").at(-1) ?? "";
    if (name === mazeClass?.name) return handout.mazeName;
    return name === creatureClass?.name ? handout.creatureName : isInteger(type) ? "int" : name;
  };
  const pairs = wanted.parameters.map(({ type }, index) => [type, found.parameters[index]?.type] as const);
  const [wantedMaze, maze] = [wanted, found].map(({ parameters }) =>
    wanted.owner ? parameters.find(({ type }) => kindOf(type) === handout.mazeName)?.type : undefined,
  );
  const isPointer = (type: Type): boolean => type.indirection.includes("*");
  const isUnlike = (a: Type, b: Type | undefined): boolean =>
    !b || kindOf(a) !== kindOf(b) || (b !== maze && isPointer(a) !== isPointer(b));
  const forms = declarationsOf(found, sources);
  const isStatic = forms.some(({ node }) => /^static\b/.test(node.text));
  const isInSight = forms.some(
    ({ place, parameters }) =>
      (!isUnit(place.file) || place.file === creatureClass?.place.file) &&
      parameters.every(({ type }, index) => type.base === found.parameters[index]?.type.base),
  );
  const changes: (Change | false | undefined)[] = [
    !isConstructor(wanted) &&
      found.name !== wanted.name &&
      (found.name.toLowerCase() === wanted.name.toLowerCase() ? "letter case" : "other name"),
    wanted.owner &&
    (!found.owner || (wanted.owner === handout.creatureName && !parts.belongsTo(creatureClass, found)))
      ? "not a member"
      : (pairs.some(([a, b]) => isUnlike(a, b)) || requiredCount(found, sources) > pairs.length) &&
        "other parameters",
    maze && wantedMaze && maze.indirection !== wantedMaze.indirection && PASSING[maze.indirection.charAt(0)],
    found.returns.base !== "auto" && isUnlike(wanted.returns, found.returns) && "return type",
    ((wanted.isConst && !found.isConst && !isStatic) ||
      pairs.some(([a, b]) => a.isConst && b?.indirection === "&" && !b.isConst)) &&
      "const dropped",
    !(found.owner ? isPublic(found, sources) : isInSight) && "private",
  ];
  return changes.flatMap((change) => change || []);
}
