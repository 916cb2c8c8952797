import type { Definition } from "#grader/source/calls";
import { declarationsOf } from "#grader/source/calls";
import type { CppFunction, Place } from "#grader/source/source";
import { Doubt } from "../../../judging/check.ts";
import { best, isConstructor, namedLike, takes } from "../../shared/parts.ts";
import type { Handout } from "../parts/handout.ts";
import type { SolutionParts } from "../parts/solution-parts.ts";
import { doesNothing } from "../parts/untouched.ts";
import { CHANGES, type Change, changesTo } from "./changes.ts";
import { check, type Found } from "./check.ts";
import { orderDoubt } from "./first-fault.ts";

interface Changed {
  change: Change;
  name: string;
  place: Place;
  wanted?: CppFunction;
}

/** Each missing function counts, and each kind of change once, however many functions it was made to. */
export const creatureInterface = check({
  needs: ["parts", "setup"],
  lists: 20,
  readsSyntax: true,
  *judge({ parts, setup }, { handout }) {
    const { creatureClass, mazeClass, construct, sources } = parts;
    if (!creatureClass) return yield new Doubt(`The grader found no ${handout.creatureName} class.`);
    const changed: Changed[] = [];
    if (creatureClass.name !== handout.creatureName) changed.push({ ...creatureClass, change: "class name" });
    if (mazeClass && mazeClass.name !== handout.mazeName)
      changed.push({ ...mazeClass, change: "class name" });
    const doubt = orderDoubt(setup);
    if (doubt) yield doubt;
    if (setup.order === "column first" && construct) changed.push({ ...construct, change: "column first" });
    for (const wanted of handout.functions) {
      const found = counterpartOf(wanted, parts, handout);
      if (found && !isStillStub(found, parts)) {
        const { name, place } =
          declarationsOf(found, sources).find((form) => form.isPublic !== undefined) ?? found;
        changed.push(
          ...changesTo(wanted, found, parts, handout).map((change) => ({ change, name, place, wanted })),
        );
      } else if (wanted !== handout.atExit && wanted !== handout.printLocation) {
        // Those two have lines of their own, which pay when they are missing.
        yield missing(wanted, found, parts);
      }
    }
    for (const mistake of new Set(changed.map(({ change }) => change))) {
      const all = changed.filter(({ change }) => change === mistake);
      const declaration =
        mistake !== "private" && all[0]?.wanted?.node.text.replace(/\s*[;{].*/s, "").replace(/\s+/g, " ");
      const example = declaration ? ` The handout has ${declaration}.` : "";
      // atExit makes no marks, so none is lost on its copy of the maze.
      const solvesCopy = mistake === "by value" && all.some(({ wanted }) => wanted !== handout.atExit);
      yield {
        kind: solvesCopy ? "solves a copy" : undefined,
        mistake,
        message: `${CHANGES[mistake]}: ${all.map(({ name }) => name).join(", ")}.${example}`,
        ...all[0]?.place,
      };
    }
  },
});

function counterpartOf(wanted: CppFunction, parts: SolutionParts, handout: Handout): Definition | undefined {
  for (const role of ["construct", "solve", "atExit", "printLocation"] as const)
    if (wanted === handout[role]) return parts[role];
  for (const [way, move] of handout.go) if (wanted === move) return parts.go.get(way);
  const owner =
    wanted.owner && (wanted.owner === handout.creatureName ? parts.creatureClass : parts.mazeClass)?.name;
  const isNamed = isConstructor(wanted) ? isConstructor : namedLike(wanted.name);
  return best(
    parts.functions.filter(
      (each) => each.owner === owner && isNamed(each) && (owner || !takes(each, parts.creatureClass)),
    ),
    [(each) => changesTo(wanted, each, parts, handout).length === 0],
  );
}

function missing({ name }: CppFunction, stub: Definition | undefined, parts: SolutionParts): Found | Doubt {
  const { sources, creatureClass } = parts;
  const declared = sources
    .flatMap(({ functions }) => functions)
    .find((each) => each.name === name && each.owner);
  const place = (stub ?? declared ?? creatureClass)?.place;
  const macros = sources.flatMap(({ root }) => root.all("preproc_function_def"));
  if (!stub && macros.some(({ text }) => text.includes("##") || text.includes(`${creatureClass?.name}::`)))
    return new Doubt(`${name} may be defined by a macro, which the grader cannot read.`, place);
  const state = stub
    ? "is still a stub"
    : declared && !declared.body
      ? "is declared but never defined"
      : "is missing";
  return { mistake: "missing function", message: `${name} ${state}.`, ...place };
}

/** A go function that only returns its letter is no stub, if the search calls it. */
function isStillStub(found: Definition, parts: SolutionParts): boolean {
  const [direction] = [...parts.go].find(([, each]) => each === found) ?? [];
  if (!direction || !doesNothing(found, parts)) return false;
  const isUsed = !!parts.solve && parts.graph.reachedFrom(parts.solve).has(found);
  return !(isUsed && RegExp(`["']${direction}["']`).test(found.body.text));
}
