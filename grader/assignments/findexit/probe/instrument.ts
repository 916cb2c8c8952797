import { type Definition, declarationsOf } from "#grader/source/calls";
import { isInteger, isStream } from "#grader/source/declarator";
import { definesMain, type Parameter, type Place, type Source } from "#grader/source/source";
import { insertAt, type Splice } from "#grader/source/splice";
import { cellNamesOf, isConstructor } from "../../shared/parts.ts";
import { flagOf, outcomeOf, type SolutionParts } from "../parts/solution-parts.ts";
import type { Mover } from "./task.ts";

export interface Instruments {
  splices: Map<Source, Splice[]>;
  /** The place of each call of the search or of Print, by its number in the trace. */
  sites: (Place | undefined)[];
  /** Each way in which a function might stand for one move, likeliest first. Running tells which is true. */
  movers: Mover[];
}

const MAX_FUNCTIONS = 256;
const MAX_NUMBERS = 6;

/** The hooks of probe/hooks.h, each put on an existing line so that line numbers hold. */
export function instrument(parts: SolutionParts): Instruments {
  const { construct, print, findExit, graph, sources } = parts;
  const splices = new Map<Source, Splice[]>(sources.map((source) => [source, []]));
  const add = ({ file }: Place, ...more: Splice[]): void => {
    for (const [source, list] of splices) if (source.name === file) list.push(...more);
  };
  const hook = (target: Definition, code: string): void =>
    add(target.place, insertAt(target.body.start + 1, code));

  // A flag passed by value pays under the signature; the other lines are judged with a reference.
  for (const form of findExit && outcomeOf(findExit) === "copy" ? declarationsOf(findExit, sources) : []) {
    const type = flagOf(form)?.node.field("type");
    if (type) add(form.place, insertAt(type.end, "&"));
  }
  const watched = watchedIn(parts);
  const searching = watched.filter((each) => each === findExit || graph.isRecursive(each));
  for (const target of [...searching, ...(construct ? [construct] : [])]) {
    const unnamed = target.parameters.filter(
      (each) => !each.name && !each.hasValue && !each.type.bounds.length,
    );
    add(target.place, ...unnamed.map((each) => insertAt(each.node.end, ` ${nameOf(each)}`)));
  }
  if (construct) hook(construct, constructorHook(construct));
  if (print) hook(print, `if (grader_printing()) ${leave(print) ?? "return {};"}`);
  if (findExit) hook(findExit, startHook(findExit, parts));

  const movers = watched.flatMap((target, index): Mover[] => {
    const numbers = searching.includes(target) && leave(target) ? numbersOf(target, parts) : [];
    const skip = numbers.length > 1 ? `if (grader_call.grader_skip) ${leave(target)}` : "";
    hook(target, `GraderCall grader_call(${[index, ...numbers]}); ${skip}`);
    return numbers.flatMap((_, rowAt) =>
      numbers.flatMap((_, colAt) => (rowAt === colAt ? [] : { function: index, rowAt, colAt })),
    );
  });

  const callees = [...searching, ...(print ? [print] : [])];
  const calls = new Map(
    watched.flatMap((caller) =>
      callees.flatMap((callee) => graph.callsOf(callee, caller).map((call) => [call, caller])),
    ),
  );
  const sites = Array.from(calls, ([call, { place }], index) => {
    add(place, insertAt(call.start, `(grader_site(${index + 1}), `), insertAt(call.end, ")"));
    return { file: place.file, line: call.line };
  });
  return { splices, sites: [undefined, ...sites], movers };
}

/** FindExit, then its helpers, then whatever else it may reach in a way that the call graph does not see. */
function watchedIn({ findExit, print, graph }: SolutionParts): Definition[] {
  if (!findExit) return [];
  const others = graph.definitions.filter(
    (each) => each.name !== "main" && (each.source === findExit.source || !definesMain(each.source)),
  );
  const isConstant = ({ node }: Definition): boolean =>
    node.children.some(({ text }) => text === "constexpr");
  return [...new Set([findExit, ...graph.reachedFrom(findExit), ...others])]
    .filter((each) => each !== print && !isConstructor(each) && !isConstant(each))
    .slice(0, MAX_FUNCTIONS);
}

/** The whole numbers that a function is given, alone or in a struct, or else those of its object. */
function numbersOf(target: Definition, { sources, counts, mazeClass }: SolutionParts): string[] {
  const given = target.parameters.flatMap((each) =>
    isInteger(each.type)
      ? nameOf(each)
      : (cellNamesOf(each, sources)?.map((name) => `${nameOf(each)}.${name}`) ?? []),
  );
  const isStatic = declarationsOf(target, sources).some(({ node }) => node.children[0]?.text === "static");
  const hasObject =
    target.owner === mazeClass?.name && target.node.type === "function_definition" && !isStatic;
  const members = given.length < 2 && hasObject ? counts.map(({ name }) => `this->${name}`) : [];
  return [...given, ...members].slice(-MAX_NUMBERS);
}

function constructorHook(construct: Definition): string {
  const stream = construct.parameters.find(isStream);
  if (!stream) return "if (grader_constructing(this, 0, false)) return;";
  // An initialiser list runs before the hook, and may have read from the stream.
  const initialisers = construct.node.children.find((child) => child.type === "field_initializer_list");
  const isUnread = !initialisers?.all("identifier").some((each) => each.text === stream.name);
  return `if (grader_constructing(this, ${addressOf(stream)}, ${isUnread})) return;`;
}

function startHook(findExit: Definition, parts: SolutionParts): string {
  const numbers = numbersOf(findExit, { ...parts, counts: [] });
  // A FindExit that takes no cell is not told where to start.
  const cell = numbers.length < 2 ? [-1, -1] : numbers.slice(0, 2);
  const flag = outcomeOf(findExit) === "result" ? undefined : flagOf(findExit);
  return `if (grader_starting(this, ${cell}, ${flag ? addressOf(flag) : 0})) ${leave(findExit) ?? "return {};"}`;
}

/** Undefined for a function whose result cannot be made up. */
function leave({ returns }: Definition): string | undefined {
  if (returns.indirection) return undefined;
  if (returns.base === "void") return "return;";
  return /^(bool|int|char)$/.test(returns.base) ? "return grader_answer();" : undefined;
}

function addressOf(parameter: Parameter): string {
  return `${parameter.type.indirection === "*" ? "" : "&"}${nameOf(parameter)}`;
}

function nameOf(parameter: Parameter): string {
  return parameter.name || `grader_${parameter.node.start}`;
}
