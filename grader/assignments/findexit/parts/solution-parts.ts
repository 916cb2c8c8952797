import { CallGraph, type Definition } from "#grader/source/calls";
import { isFileName, isInteger, isStream } from "#grader/source/declarator";
import type { CppClass, CppFunction, DataMember, Parameter, Source } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";
import { best, integersOf, isConstructor, isPublic, named, namedLike } from "../../shared/parts.ts";
import type { Edition } from "../edition.ts";

/** The parts of a solution, found by what they are where their names have changed. */
export interface SolutionParts {
  sources: Source[];
  graph: CallGraph;
  mazeClass?: CppClass;
  construct?: Definition;
  print?: Definition;
  findExit?: Definition;
  grid?: DataMember;
  /** The whole-number members, among which are the sizes. */
  counts: DataMember[];
  /** Where the order is in the file, the member that the search takes it from. */
  order?: DataMember;
}

export function partsOf(sources: Source[], { provided, rules }: Edition): SolutionParts {
  const graph = new CallGraph(sources);
  const classes = sources.flatMap((source) => source.classes);
  const [isFindExit, isPrint] = [namedLike(provided.findExit.name), namedLike(provided.print.name)];
  const owner = sources
    .flatMap((source) => source.functions)
    .find((each) => each.owner && isFindExit(each))?.owner;
  const mazeClass = best(classes.toReversed(), [
    (each) => each.name === owner,
    namedLike(provided.className),
    (each) => each.members.some(isGrid),
    named(/maze/i),
  ]);
  const members = graph.definitions.filter(
    (each) => mazeClass && each.owner === mazeClass.name && each.node.type === "function_definition",
  );
  const isCallable = (each: Definition): boolean => isPublic(each, sources);
  const findExit = best(
    members.filter(
      (each) => isFindExit(each) || (!isConstructor(each) && !isPrint(each) && graph.reachesCycle(each)),
    ),
    [isFindExit, (each) => each.parameters.length === 3 && isCallable(each), isCallable],
  );
  const data = mazeClass?.members.filter((member) => !member.type.isConst) ?? [];
  return {
    sources,
    graph,
    mazeClass,
    construct: best(members.filter(isConstructor), [
      (each) => each.parameters.some(isStream),
      (each) => each.parameters.some(isFileName),
    ]),
    print: best(
      members.filter(
        (each) => each !== findExit && (isPrint(each) || /print|display|show|draw/i.test(each.name)),
      ),
      [isPrint, isCallable, (each) => each.parameters.length === 0],
    ),
    findExit,
    grid: best(data.filter(isGrid), [
      (each) => each.name === provided.grid,
      (each) => each.type.bounds.length === 2,
    ]),
    counts: data.filter((member) => isInteger(member.type)),
    order: data.find(
      (member) => rules.orderInFile && isText(member) && wordsOfSearch(findExit, graph).has(member.name),
    ),
  };
}

/** Every name in the search and its helpers. */
function wordsOfSearch(findExit: Definition | undefined, graph: CallGraph): Set<string> {
  const bodies = findExit ? [findExit, ...graph.reachedFrom(findExit)].map(({ body }) => body) : [];
  return new Set(
    bodies.flatMap((body) => body.all("identifier", "field_identifier").map(({ text }) => text)),
  );
}

/** A member, other than these, that the constructor works out and the search uses. */
export function derivedMember(
  parts: SolutionParts,
  except: (DataMember | undefined)[],
): DataMember | undefined {
  const searchWords = wordsOfSearch(parts.findExit, parts.graph);
  // A statement with one name in it sets that to a constant.
  const workedOut = parts.construct?.body
    .all("expression_statement")
    .map((statement) => statement.all("identifier", "field_identifier").map(({ text }) => text))
    .flatMap((words) => (words.length > 1 ? words : []));
  return parts.mazeClass?.members
    .filter((member) => !except.includes(member) && !member.type.isConst)
    .find(({ name }) => searchWords.has(name) && workedOut?.includes(name));
}

function isText({ type: { base, bounds, indirection } }: DataMember): boolean {
  return !indirection && bounds.length === Number(base === "char") && /^(string|char)$/.test(base);
}

export function flagOf(target: CppFunction): Parameter | undefined {
  const others = target.parameters.filter((each) => !integersOf(target).slice(0, 2).includes(each));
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
export function constructorOpensStream({ construct, sources }: SolutionParts): boolean {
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

export function isGrid({ type }: DataMember): boolean {
  const depth =
    type.bounds.length + type.indirection.length + (type.base.match(/vector|array|string/g)?.length ?? 0);
  return depth === 2 && /char|string/.test(type.base);
}
