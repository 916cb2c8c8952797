import { resolved } from "#grader/source/aliases";
import { CallGraph, type Definition, declarationsOf } from "#grader/source/calls";
import { isFileName, isInteger, isStream } from "#grader/source/declarator";
import type { CppClass, CppFunction, Parameter, Source } from "#grader/source/source";
import { DIRECTION_NAMES, DIRECTIONS, type Direction } from "#reference/grid";
import { best } from "../shared/parts.ts";

/** The parts of a solution, found by what they are where their names have changed. Typedefs are spelt out. */
export interface Anatomy {
  sources: Source[];
  graph: CallGraph;
  creatureClass?: CppClass;
  mazeClass?: CppClass;
  construct?: Definition;
  solve?: Definition;
  atExit?: Definition;
  go: Map<Direction, Definition | undefined>;
  printLocation?: Definition;
  constructMaze?: Definition;
  /** The function that reads the file, where Maze's constructor does not. */
  readMaze?: Definition;
  printMaze?: Definition;
  isClear?: Definition;
  exitRow?: Definition;
  exitColumn?: Definition;
}

const OTHER_WORDS: Record<Direction, string> = { N: "up", E: "right", S: "down", W: "left" };

export function anatomyOf(sources: Source[]): Anatomy {
  const graph = new CallGraph(sources);
  const functions = graph.definitions.filter((each) => each.node.type === "function_definition");
  for (const each of functions) {
    each.returns = resolved(each.returns, sources);
    each.parameters = each.parameters.map((one) => ({ ...one, type: resolved(one.type, sources) }));
  }
  const classes = sources.flatMap((source) => source.classes);
  const solves = ({ name }: CppClass): boolean =>
    functions.some((each) => each.owner === name && isSolve(each));
  const creatureClass = best(
    classes.filter((each) => /creature/i.test(each.name) || (solves(each) && !/^maze$/i.test(each.name))),
    [named(/^creature$/i), solves],
  );
  const mazeClass = best(
    classes.filter((each) => each !== creatureClass),
    [named(/^maze$/i), named(/maze/i), (each) => functions.some((one) => isSolve(one) && takes(one, each))],
  );
  return {
    sources,
    graph,
    creatureClass,
    mazeClass,
    ...creatureParts(functions, creatureClass, graph, sources),
    ...mazeParts(functions, mazeClass),
  };
}

export function isOfClass({ type }: Parameter, target: CppClass | undefined): boolean {
  return type.base.split("::").at(-1) === target?.name;
}

export function takes(target: CppFunction, taken: CppClass | undefined): boolean {
  return target.parameters.some((parameter) => isOfClass(parameter, taken));
}

export function isPublic(target: CppFunction, sources: Source[]): boolean {
  return declarationsOf(target, sources).every((form) => form.isPublic !== false);
}

export function integersOf(target: CppFunction): Parameter[] {
  return target.parameters.filter((each) => isInteger(each.type));
}

/** The names of the two numbers in a parameter that holds a row and a column, such as a struct or a pair. */
export function cellNamesOf({ type }: Parameter, sources: Source[]): string[] | undefined {
  if (type.indirection.includes("*")) return undefined;
  if (/^pair<int, ?int>$/.test(type.base)) return ["first", "second"];
  const members = sources
    .flatMap((source) => source.classes)
    .find(({ name }) => name === type.base.split("::").at(-1))
    ?.members.filter(({ isStatic }) => !isStatic);
  const isCell = members?.length === 2 && members.every((member) => isInteger(member.type));
  return isCell ? members.map(({ name }) => name) : undefined;
}

/** `notCell` is a class whose two numbers are no row and column to pass. */
export function takesCell(target: CppFunction, notCell: CppClass | undefined, sources: Source[]): boolean {
  return target.parameters.some((each) => !isOfClass(each, notCell) && cellNamesOf(each, sources));
}

function creatureParts(
  functions: Definition[],
  creatureClass: CppClass | undefined,
  graph: CallGraph,
  sources: Source[],
): Pick<Anatomy, "construct" | "solve" | "atExit" | "go" | "printLocation"> {
  const isMember = (each: CppFunction): boolean => !!each.owner && each.owner === creatureClass?.name;
  const members = functions.filter(isMember);
  const likeHandout = [
    (each: Definition) => isPublic(each, sources),
    (each: Definition) => each.parameters.length === 1,
    (each: Definition) => each.returns.base === "string",
  ];
  const go = new Map(
    DIRECTIONS.map((direction) => {
      const word = DIRECTION_NAMES[direction];
      const moves = members.filter(
        named(RegExp(`^(go|move|walk|step|try)?_?(${word}|${OTHER_WORDS[direction]})$`, "i")),
      );
      return [direction, best(moves, [named(RegExp(`^go${word}$`, "i")), ...likeHandout])];
    }),
  );
  const isOtherSearch = (each: Definition): boolean =>
    isMember(each) &&
    each.name !== each.owner &&
    ![...go.values()].includes(each) &&
    isPublic(each, sources) &&
    (graph.reachesCycle(each) || /^find_?(path|exit|route|way)/i.test(each.name));
  return {
    construct: best(members.filter(isConstructor), [
      (each) => integersOf(each).length === 2,
      (each) => takesCell(each, creatureClass, sources),
      (each) => each.parameters.length === 2,
    ]),
    solve: best(
      functions.filter((each) => isSolve(each) || isOtherSearch(each)),
      [isMember, named(/^solve$/i), isSolve, ...likeHandout],
    ),
    atExit: best(members.filter(named(/^(is|has)?_?(at|on|reached|found)?_?(the)?_?exit$/i)), [
      named(/^at_?exit$/i),
      ...likeHandout,
    ]),
    go,
    printLocation: functions.find((each) => isInserter(each, creatureClass)),
  };
}

function mazeParts(functions: Definition[], mazeClass: CppClass | undefined): Partial<Anatomy> {
  const members = functions.filter((each) => each.owner && each.owner === mazeClass?.name);
  const takesFile = ({ parameters }: CppFunction): boolean =>
    parameters.some((each) => isFileName(each) || isStream(each));
  const constructMaze = best(
    members.filter((each) => isConstructor(each) && !takes(each, mazeClass)),
    [takesFile, (each) => each.parameters.some(isFileName), (each) => integersOf(each).length === 0],
  );
  const fillers = functions.filter(
    (each) => !each.owner && each.parameters.some((one) => isOfClass(one, mazeClass) && one.type.indirection),
  );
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
    printMaze:
      functions.find((each) => isInserter(each, mazeClass)) ??
      members
        .filter(named(/print|display|show|draw|to_?string/i))
        .find((each) => integersOf(each).length === 0),
    isClear: members.filter(named(/^is_?clear$/i)).find((each) => integersOf(each).length === 2),
    exitRow: getter(/^(get)?_?exit_?row$/i),
    exitColumn: getter(/^(get)?_?exit_?col(umn)?$/i),
  };
}

function named(pattern: RegExp): (part: { name: string }) => boolean {
  return ({ name }) => pattern.test(name);
}

function isSolve({ name }: CppFunction): boolean {
  return /^solve_?(maze)?$/i.test(name);
}

function isConstructor({ name, owner }: CppFunction): boolean {
  return name === owner;
}

function isInserter(candidate: CppFunction, shown: CppClass | undefined): boolean {
  if (candidate.name !== "operator<<" || !shown) return false;
  return candidate.owner === shown.name || takes(candidate, shown);
}
