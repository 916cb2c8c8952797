import type { Definition } from "#grader/source/calls";
import { isFileName, isStream } from "#grader/source/declarator";
import type { CppClass, CppFunction } from "#grader/source/source";
import { best, integersOf, isConstructor, isOfClass, named, takes } from "../../shared/parts.ts";
import { isGivenCell } from "./given-cell.ts";
import type { Classes } from "./solution-parts.ts";

/** Trying one takes a compile. */
const MAX_PRINTERS = 3;

export interface MazeParts {
  constructMaze?: Definition;
  /** The function that reads the file, where Maze's constructor does not. */
  readMaze?: Definition;
  /** The functions that may draw the maze, the likeliest first. */
  printers: Definition[];
  printMaze?: Definition;
  isClear?: Definition;
  exitRow?: Definition;
  exitColumn?: Definition;
}

export function mazeParts(classes: Classes): MazeParts {
  const { functions, mazeClass, belongsTo } = classes;
  const members = functions.filter((each) => belongsTo(mazeClass, each));
  const takesFile = ({ parameters }: CppFunction): boolean =>
    parameters.some((each) => isFileName(each) || isStream(each));
  const constructMaze = best(
    members.filter((each) => isConstructor(each) && !takes(each, mazeClass)),
    [takesFile, (each) => each.parameters.some(isFileName), (each) => integersOf(each).length === 0],
  );
  const fillers = functions.filter(
    (each) => !each.owner && each.parameters.some((one) => isOfClass(one, mazeClass) && one.type.indirection),
  );
  const takesOnlyMaze = (each: Definition): boolean =>
    !each.owner && each.parameters.length === 1 && takes(each, mazeClass);
  const printers = [
    ...functions.filter((each) => isInserter(each, mazeClass)).slice(0, 1),
    ...[...members, ...functions.filter(takesOnlyMaze)]
      .filter(named(/print|display|show|draw|render|to_?string/i))
      .filter((each) => integersOf(each).length === 0 && !isGivenCell(each, classes)),
  ].slice(0, MAX_PRINTERS);
  const getter = (name: RegExp): Definition | undefined =>
    members.find((each) => name.test(each.name) && each.parameters.length === 0);
  return {
    constructMaze,
    readMaze:
      constructMaze && takesFile(constructMaze)
        ? undefined
        : [...members, ...fillers]
            .filter(named(/load|read|open|build|init|fill|create|parse|>>$/i))
            .find(takesFile),
    printers,
    printMaze: printers[0],
    isClear: members.filter(named(/^is_?(clear|open|free)$/i)).find((each) => integersOf(each).length === 2),
    exitRow: getter(/^(get)?_?exit_?row$/i),
    exitColumn: getter(/^(get)?_?exit_?col(umn)?$/i),
  };
}

export function takesStream({ constructMaze, readMaze }: MazeParts): boolean {
  return (readMaze ?? constructMaze)?.parameters.some(isStream) ?? false;
}

export function isInserter(candidate: CppFunction, shown: CppClass | undefined): boolean {
  if (candidate.name !== "operator<<" || !shown) return false;
  return candidate.owner === shown.name || takes(candidate, shown);
}
