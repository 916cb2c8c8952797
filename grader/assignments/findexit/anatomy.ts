import { CallGraph, type Definition, declarationsOf } from "#grader/source/calls";
import { isFileName, isInteger, isStream } from "#grader/source/declarator";
import type { CppClass, CppFunction, DataMember, Parameter, Source } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";
import { best } from "../shared/parts.ts";

/** The parts of a solution, found by what they are where their names have changed. */
export interface Anatomy {
  sources: Source[];
  graph: CallGraph;
  mazeClass?: CppClass;
  construct?: Definition;
  print?: Definition;
  findExit?: Definition;
  /** The function that makes one move: FindExit, or the recursive helper that it hands over to. */
  search?: Definition;
  grid?: DataMember;
  /** The whole-number members, among which are the sizes. */
  counts: DataMember[];
}

export function anatomyOf(sources: Source[]): Anatomy {
  const graph = new CallGraph(sources);
  const classes = sources.flatMap((source) => source.classes);
  const isFindExit = (each: CppFunction): boolean => /^find_?exit$/i.test(each.name);
  const owner = sources
    .flatMap((source) => source.functions)
    .find((each) => each.owner && isFindExit(each))?.owner;
  const mazeClass =
    classes.find((each) => each.name === owner) ??
    classes.find((each) => /maze/i.test(each.name)) ??
    classes.at(-1);
  const members = graph.definitions.filter(
    (each) => mazeClass && each.owner === mazeClass.name && each.node.type === "function_definition",
  );
  const isPublic = (each: Definition): boolean => declarationsOf(each, sources).some((form) => form.isPublic);
  const searches = members.filter(
    (each) => isFindExit(each) || (each.name !== each.owner && graph.reachesCycle(each)),
  );
  const findExit = best(searches, [
    isFindExit,
    (each) => each.parameters.length === 3 && isPublic(each),
    isPublic,
  ]);
  const data = mazeClass?.members.filter((member) => !member.type.isConst) ?? [];
  return {
    sources,
    graph,
    mazeClass,
    construct: best(
      members.filter((each) => each.name === each.owner),
      [(each) => each.parameters.some(isStream), (each) => each.parameters.some(isFileName)],
    ),
    print: best(
      members.filter((each) => /print|display|show|draw/i.test(each.name)),
      [(each) => /^print$/i.test(each.name), isPublic, (each) => each.parameters.length === 0],
    ),
    findExit,
    search: findExit && searchOf(findExit, graph),
    grid: best(data.filter(isGrid), [
      (each) => each.name === "maze",
      (each) => each.type.bounds.length === 2,
    ]),
    counts: data.filter((member) => isInteger(member.type)),
  };
}

/** The row and the column, which are the first two whole numbers. */
export function coordinatesOf(target: CppFunction): Parameter[] {
  return target.parameters.filter((each) => isInteger(each.type)).slice(0, 2);
}

export function flagOf(target: CppFunction): Parameter | undefined {
  const others = target.parameters.filter((each) => !coordinatesOf(target).includes(each));
  return (
    others.find((each) => each.type.base === "bool") ??
    others.find((each) => isInteger(each.type) && each.type.indirection === "&")
  );
}

/** How the outcome gets back to the caller; `copy` is a flag passed by value, which cannot bring it. */
export function outcomeOf(findExit: CppFunction): "flag" | "result" | "copy" | "none" {
  const flag = flagOf(findExit);
  if (flag?.type.indirection) return "flag";
  if (/^(bool|int)$/.test(findExit.returns.base)) return "result";
  return flag ? "copy" : "none";
}

/** The constructor opens the stream that it is handed, and nothing else opens one. It fails on an open stream. */
export function constructorOpensStream({ construct, sources }: Anatomy): boolean {
  const stream = construct?.parameters.find(isStream);
  if (!construct || !stream) return false;
  const openings = sources
    .flatMap(({ root }) => root.all("call_expression", "declaration"))
    .filter((node) =>
      node.type === "declaration"
        ? /^(std::)?i?fstream\s+\w+\s*[({=]/.test(node.text)
        : node.field("function")?.field("field")?.text === "open",
    );
  const isOwnStream = (node: Syntax): boolean =>
    node.closest("function_definition") === construct.node &&
    node.field("function")?.field("argument")?.text === stream.name;
  return openings.length > 0 && openings.every(isOwnStream);
}

function searchOf(findExit: Definition, graph: CallGraph): Definition | undefined {
  const movers = [findExit, ...graph.reachedFrom(findExit)].filter(
    (each) => coordinatesOf(each).length === 2,
  );
  return movers.find((each) => graph.isRecursive(each)) ?? movers.find((each) => each === findExit);
}

function isGrid({ type }: DataMember): boolean {
  const depth =
    type.bounds.length + type.indirection.length + (type.base.match(/vector|array|string/g)?.length ?? 0);
  return depth === 2 && /char|string/.test(type.base);
}
