import type { Definition } from "#grader/source/calls";
import type { CppFunction } from "#grader/source/source";
import { DIRECTIONS, type Direction } from "#reference/grid";
import { best, integersOf, isConstructor, isPublic, namedLike, takes } from "../../shared/parts.ts";
import { isGivenCell } from "./given-cell.ts";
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
  const { functions, creatureClass, mazeClass, graph, sources, belongsTo } = classes;
  const isMember = (each: CppFunction): boolean => belongsTo(creatureClass, each);
  const members = functions.filter(isMember);
  const like = (wanted: CppFunction | undefined): ((each: Definition) => boolean)[] => {
    const passing = wanted?.parameters[0]?.type.indirection;
    return [
      (each) => isPublic(each, sources),
      (each) => each.owner === creatureClass?.name,
      (each) => takes(each, mazeClass),
      (each) => each.parameters.length === wanted?.parameters.length,
      (each) => each.parameters[0]?.type.indirection === passing,
      (each) => each.returns.base === wanted?.returns.base,
      (each) => each.isConst === wanted?.isConst,
    ];
  };
  const memberFor = (
    wanted: CppFunction | undefined,
    isAlike: (each: Definition) => boolean,
  ): Definition | undefined => {
    const isWanted = namedLike(wanted?.name ?? "");
    return best(
      members.filter((each) => isWanted(each) || isAlike(each)),
      [isWanted, ...like(wanted)],
    );
  };
  const go = new Map(
    DIRECTIONS.map((way) => [way, memberFor(handout.go.get(way), (each) => isMove(each, way))]),
  );
  const isOtherSearch = (each: Definition): boolean =>
    isMember(each) &&
    !isConstructor(each) &&
    !/north|east|south|west/i.test(each.name) &&
    ![...go.values()].includes(each) &&
    isPublic(each, sources) &&
    (graph.reachesCycle(each) || /^find_?(path|exit|route|way)/i.test(each.name));
  const solve = best(
    functions.filter((each) => isSolve(each, handout) || isOtherSearch(each)),
    [isMember, namedLike(handout.solve.name), (each) => isSolve(each, handout), ...like(handout.solve)],
  );
  return {
    construct: best(members.filter(isConstructor), [
      (each) => integersOf(each).length === 2,
      (each) => isGivenCell(each, classes),
      (each) => each.parameters.length === 2,
    ]),
    solve,
    handover: solve && handoverOf(solve, creatureClass, members),
    // A function such as isExit(row, col) is a helper of the search, not atExit under another name.
    atExit: memberFor(handout.atExit, (each) => AT_EXIT.test(each.name) && !isGivenCell(each, classes)),
    go,
    printLocation: functions.find((each) => isInserter(each, creatureClass)),
  };
}

export function isSolve(candidate: CppFunction, handout: Handout): boolean {
  return namedLike(handout.solve.name)(candidate) || /^solve_?(maze)?$/i.test(candidate.name);
}
