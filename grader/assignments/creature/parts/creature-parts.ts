import type { Definition } from "#grader/source/calls";
import type { CppClass, CppFunction, Source } from "#grader/source/source";
import { DIRECTIONS, type Direction } from "#reference/grid";
import {
  best,
  cellNamesOf,
  integersOf,
  isConstructor,
  isOfClass,
  isPublic,
  named,
  namedLike,
} from "../../shared/parts.ts";
import type { Handout } from "./handout.ts";
import { type Handover, handoverOf } from "./handover.ts";
import { isInserter } from "./maze-parts.ts";
import { isMove } from "./moves.ts";
import type { Classes } from "./solution-parts.ts";

export interface CreatureParts {
  construct?: Definition;
  solve?: Definition;
  handover?: Handover;
  atExit?: Definition;
  go: Map<Direction, Definition | undefined>;
  printLocation?: Definition;
}

const AT_EXIT = /^(is|has)?_?(at|on|reached|found)?_?(the)?_?exit$/i;

export function creatureParts(classes: Classes, handout: Handout): CreatureParts {
  const { functions, creatureClass, graph, sources } = classes;
  const isMember = (each: CppFunction): boolean => !!each.owner && each.owner === creatureClass?.name;
  const members = functions.filter(isMember);
  const likeHandout = [
    (each: Definition) => isPublic(each, sources),
    (each: Definition) => each.parameters.length === 1,
    (each: Definition) => each.returns.base === "string",
  ];
  const memberFor = (
    wanted: CppFunction | undefined,
    isAlike: (each: Definition) => boolean,
  ): Definition | undefined => {
    const isWanted = namedLike(wanted?.name ?? "");
    return best(
      members.filter((each) => isWanted(each) || isAlike(each)),
      [isWanted, ...likeHandout],
    );
  };
  const go = new Map(
    DIRECTIONS.map((way) => [way, memberFor(handout.go.get(way), (each) => isMove(each, way))]),
  );
  const isOtherSearch = (each: Definition): boolean =>
    isMember(each) &&
    !isConstructor(each) &&
    ![...go.values()].includes(each) &&
    isPublic(each, sources) &&
    (graph.reachesCycle(each) || /^find_?(path|exit|route|way)/i.test(each.name));
  const solve = best(
    functions.filter((each) => isSolve(each, handout) || isOtherSearch(each)),
    [isMember, namedLike(handout.solve.name), (each) => isSolve(each, handout), ...likeHandout],
  );
  return {
    construct: best(members.filter(isConstructor), [
      (each) => integersOf(each).length === 2,
      (each) => takesCell(each, creatureClass, sources),
      (each) => each.parameters.length === 2,
    ]),
    solve,
    handover: solve && handoverOf(solve, creatureClass),
    atExit: memberFor(handout.atExit, named(AT_EXIT)),
    go,
    printLocation: functions.find((each) => isInserter(each, creatureClass)),
  };
}

export function isSolve(candidate: CppFunction, handout: Handout): boolean {
  return namedLike(handout.solve.name)(candidate) || /^solve_?(maze)?$/i.test(candidate.name);
}

/** `notCell` is a class whose two numbers are no row and column to pass. */
export function takesCell(target: CppFunction, notCell: CppClass | undefined, sources: Source[]): boolean {
  return target.parameters.some((each) => !isOfClass(each, notCell) && cellNamesOf(each, sources));
}
