import { type Fault, type Finding, failEach, review } from "#grader/model/finding";
import { type Definition, declarationsOf } from "#grader/source/calls";
import { isInteger } from "#grader/source/declarator";
import { isUnit, type Place } from "#grader/source/source";
import { DIRECTION_NAMES, type Direction } from "#reference/grid";
import { type Anatomy, isOfClass, isPublic, takes } from "../anatomy.ts";
import { requiredCount } from "../calls.ts";
import { isIdle } from "../idle.ts";

/** Each kind of change counts once, however many functions it was made to. */
const CHANGES = {
  "class name": "The class is not named Creature or Maze, as in the handout",
  "letter case": "The letter case differs from the handout's",
  "other name": "The name differs from the handout's",
  pointer: "The Maze is passed as a pointer, not as a reference",
  "by value": "The Maze is passed as a copy, not as a reference",
  "other parameters": "The parameters differ from the handout's",
  "column first": "The constructor takes the column first, not the row",
  "return type": "The return type differs from the handout's",
  "const dropped": "A const of the handout's is missing",
  private: "Other code cannot call what is private, or declared in no header",
  "not a member": "The handout has this as a member of Creature",
};
type Change = keyof typeof CHANGES;

interface Wanted {
  name: string;
  /** As the handout gives it. */
  declaration: string;
  found?: Definition;
  changes(found: Definition): (Change | false)[];
}

/** What the handout's own calls would not notice, such as a default argument or a typedef, is no change. */
export function creatureInterface(anatomy: Anatomy, takesColumnFirst = false): Finding {
  const { creatureClass, mazeClass, sources } = anatomy;
  if (!creatureClass) return review("The grader found no Creature class.");
  const changed = new Map<Change, { name: string; place: Place; declaration?: string }[]>();
  const note = (change: Change, name: string, place: Place, declaration?: string): void =>
    void changed.set(change, [...(changed.get(change) ?? []), { name, place, declaration }]);
  if (creatureClass.name !== "Creature") note("class name", creatureClass.name, creatureClass.place);
  if (mazeClass && mazeClass.name !== "Maze") note("class name", mazeClass.name, mazeClass.place);
  if (takesColumnFirst && anatomy.construct)
    note("column first", creatureClass.name, anatomy.construct.place);

  const missing: Fault[] = [];
  for (const { name, declaration, found, changes } of wantedOf(anatomy)) {
    if (!found || isStillStub(found, anatomy)) {
      const declared = sources
        .flatMap((source) => source.functions)
        .find((each) => each.name === name && each.owner);
      const state = found ? "is still a stub" : declared ? "is declared but never defined" : "is missing";
      missing.push({
        mistake: "missing function",
        message: `${name} ${state}.`,
        ...(found ?? declared ?? creatureClass).place,
      });
      continue;
    }
    const place = (declarationsOf(found, sources).find((form) => form.isPublic !== undefined) ?? found).place;
    for (const change of [...changes(found), !isPublic(found, sources) && ("private" as const)])
      if (change) note(change, found.name, place, change === "private" ? undefined : declaration);
  }
  const faults = [...changed].map(([change, parts]) => {
    const { place, declaration } = parts[0] ?? {};
    const names = parts.map(({ name }) => name).join(", ");
    const example = declaration ? ` The handout has ${declaration}.` : "";
    return { mistake: change, message: `${CHANGES[change]}: ${names}.${example}`, ...place };
  });
  return failEach([...missing, ...faults]);
}

function wantedOf(anatomy: Anatomy): Wanted[] {
  const member = (name: string, found: Definition | undefined, returns: string, isConst = false): Wanted => ({
    name,
    declaration: isConst ? `${returns} ${name}(const Maze &) const` : `${returns} ${name}(Maze &)`,
    found,
    changes: (each) => memberChanges(each, { name, returns, isConst }, anatomy),
  });
  return [
    {
      name: "Creature(int, int)",
      declaration: "Creature(int Row, int Col)",
      found: anatomy.construct,
      changes: (each) => constructorChanges(each, anatomy),
    },
    member("solve", anatomy.solve, "string"),
    member("atExit", anatomy.atExit, "bool", true),
    ...[...anatomy.go].map(([direction, found]) => member(goName(direction), found, "string")),
    {
      name: "operator<<",
      declaration: "friend ostream &operator<<(ostream &, const Creature &)",
      found: anatomy.printLocation,
      changes: (each) => inserterChanges(each, anatomy),
    },
  ];
}

function goName(direction: Direction): string {
  return `go${direction}${DIRECTION_NAMES[direction].slice(1)}`;
}

/** A go function that only supplies its letter to the search does little, but it is not the starter's. */
function isStillStub(found: Definition, anatomy: Anatomy): boolean {
  const [direction] = [...anatomy.go].find(([, each]) => each === found) ?? [];
  if (!direction || !isIdle(found, anatomy)) return false;
  const isUsed = !!anatomy.solve && anatomy.graph.reachedFrom(anatomy.solve).has(found);
  return !(isUsed && RegExp(`["']${direction}["']`).test(found.body.text));
}

function memberChanges(
  found: Definition,
  wanted: { name: string; returns: string; isConst: boolean },
  anatomy: Anatomy,
): (Change | false)[] {
  const maze = found.parameters.find((each) => isOfClass(each, anatomy.mazeClass));
  const isStatic = declarationsOf(found, anatomy.sources).some(({ node }) => /^static\b/.test(node.text));
  return [
    found.name !== wanted.name &&
      (found.name.toLowerCase() === wanted.name.toLowerCase() ? "letter case" : "other name"),
    found.owner !== anatomy.creatureClass?.name
      ? "not a member"
      : (!maze || maze !== found.parameters[0] || requiredCount(found, anatomy) > 1) && "other parameters",
    !!maze?.type.indirection.includes("*") && "pointer",
    maze?.type.indirection === "" && "by value",
    (found.returns.base !== wanted.returns || found.returns.indirection.includes("*")) &&
      found.returns.base !== "auto" &&
      "return type",
    wanted.isConst &&
      (!(found.isConst || isStatic) || (maze?.type.indirection === "&" && !maze.type.isConst)) &&
      "const dropped",
  ];
}

function constructorChanges(found: Definition, anatomy: Anatomy): (Change | false)[] {
  const takesCell = found.parameters.slice(0, 2).filter(({ type }) => isInteger(type)).length === 2;
  return [(!takesCell || requiredCount(found, anatomy) > 2) && "other parameters"];
}

function inserterChanges(
  found: Definition,
  { sources, creatureClass, mazeClass }: Anatomy,
): (Change | false)[] {
  const shown = found.parameters[1]?.type;
  const isDeclared = sources.some(
    (source) =>
      (!isUnit(source.name) || source.name === creatureClass?.place.file) &&
      source.functions.some((each) => each.name === found.name && !takes(each, mazeClass)),
  );
  return [
    (!!found.owner || shown?.indirection === "*") && "other parameters",
    found.returns.base === "void" && "return type",
    shown?.indirection === "&" && !shown.isConst && "const dropped",
    !isDeclared && "private",
  ];
}
