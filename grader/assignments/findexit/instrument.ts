import { type Definition, declarationsOf } from "#grader/source/calls";
import { isFileName, isInteger, isStream } from "#grader/source/declarator";
import type { Parameter, Place, Source } from "#grader/source/source";
import { insertAt, type Splice } from "#grader/source/splice";
import { type Anatomy, constructorOpensStream, coordinatesOf, flagOf, outcomeOf } from "./anatomy.ts";

export interface Instruments {
  splices: Map<Source, Splice[]>;
  /** The place of each call of the search or of Print, by its number in the trace. */
  sites: (Place | undefined)[];
}

/** The hooks of probe/hooks.h, each put on an existing line so that line numbers hold. */
export function instrument(anatomy: Anatomy): Instruments {
  const { construct, print, findExit, search, graph, sources } = anatomy;
  const splices = new Map<Source, Splice[]>(sources.map((source) => [source, []]));
  const add = (file: string, ...more: Splice[]): void => {
    for (const [source, list] of splices) if (source.name === file) list.push(...more);
  };
  const hook = (target: Definition, code: string): void =>
    add(target.place.file, insertAt(target.body.start + 1, code));

  for (const target of new Set([construct, findExit, search])) {
    const unnamed =
      target?.parameters.filter((each) => !each.name && !each.hasValue && !each.type.bounds.length) ?? [];
    if (target) add(target.place.file, ...unnamed.map((each) => insertAt(each.node.end, ` ${nameOf(each)}`)));
  }
  if (construct) hook(construct, constructorHook(construct));
  if (print) hook(print, `if (grader_printing()) ${leave(print)}`);
  if (findExit) hook(findExit, startHook(findExit));
  if (search) {
    hook(
      search,
      `GraderCall grader_call(${coordinatesOf(search).map(nameOf)}); if (grader_call.grader_skip) ${leave(search)}`,
    );
  }
  // A flag passed by value pays under the signature; the other lines are judged with a reference.
  for (const form of findExit && outcomeOf(findExit) === "copy" ? declarationsOf(findExit, sources) : []) {
    const type = flagOf(form)?.node.field("type");
    if (type)
      splices
        .get(sources.find((each) => each.name === form.place.file) as Source)
        ?.unshift(insertAt(type.end, "&"));
  }

  const sites: Instruments["sites"] = [undefined];
  const callers = findExit ? new Set([findExit, ...graph.reachedFrom(findExit)]) : [];
  const marked = new Set<unknown>();
  for (const caller of callers) {
    for (const call of [search, print].flatMap((callee) => (callee ? graph.callsOf(callee, caller) : []))) {
      if (marked.has(call)) continue;
      marked.add(call);
      const site = sites.push({ file: caller.place.file, line: call.line }) - 1;
      add(caller.place.file, insertAt(call.start, `(grader_site(${site}), `), insertAt(call.end, ")"));
    }
  }
  return { splices, sites };
}

/** The macros by which probe/adapter.h reaches the student's class. */
export function adapterMacros(anatomy: Anatomy): string {
  const { mazeClass, construct, print, findExit, grid, counts } = anatomy;
  const stream = construct?.parameters.find(isStream);
  const sizes = construct ? coordinatesOf(construct) : [];
  const constructorArguments = construct?.parameters.map((each) => {
    if (isStream(each)) return each.type.indirection === "*" ? "&grader_in" : "grader_in";
    if (isFileName(each)) return each.type.base === "char" ? "grader_name" : anyValue(each, "grader_name");
    if (sizes.length === 2 && sizes.includes(each)) return `grader_sizes[${sizes.indexOf(each)}]`;
    return ownLiteral(each, construct, anatomy) ?? anyValue(each);
  });
  const macros = {
    CLASS: mazeClass?.fullName,
    STREAM: /^(f|io)stream$/.test(stream?.type.base ?? "") ? "fstream" : "ifstream",
    OPENS_STREAM: constructorOpensStream(anatomy),
    READS_SIZES: sizes.length === 2,
    CONSTRUCT: constructorArguments?.length ? `(${constructorArguments})` : "",
    PRINT: print
      ? `GRADER_MAZE.${print.name}(${print.parameters.map((each) => ownLiteral(each, print, anatomy) ?? anyValue(each))})`
      : "",
    FIND_EXIT: findExit ? findExitCall(findExit) : "",
    COUNTS: counts.map((member) => `GRADER_COUNT(${member.name})`).join(" "),
    ...(grid && { GRID: grid.name }),
  };
  return Object.entries(macros)
    .map(([name, value]) => `#define GRADER_${name} ${value}\n`)
    .join("");
}

function findExitCall(findExit: Definition): string {
  const flag = flagOf(findExit);
  const given = findExit.parameters.map((each) => {
    if (each === flag)
      return `${each.type.indirection === "*" ? "" : "*"}static_cast<${each.type.base}*>(grader_flag)`;
    return ["grader_r", "grader_c"][coordinatesOf(findExit).indexOf(each)] ?? anyValue(each);
  });
  const call = `GRADER_MAZE.${findExit.name}(${given})`;
  return outcomeOf(findExit) === "result" ? `*static_cast<bool*>(grader_flag) = ${call}` : call;
}

/** What the student passes for a parameter that the handout does not have, if that is a literal. */
function ownLiteral(parameter: Parameter, target: Definition, { sources }: Anatomy): string | undefined {
  const index = target.parameters.indexOf(parameter);
  const given = sources
    .flatMap(({ root }) => root.all("argument_list"))
    .filter((list) => list.parts.length === target.parameters.length)
    .filter((list) =>
      RegExp(`\\b${target.name}\\b`).test(list.closest("declaration", "expression_statement")?.text ?? ""),
    )
    .map((list) => list.parts[index]);
  const defaults = declarationsOf(target, sources).map((form) =>
    form.parameters[index]?.node.field("default_value"),
  );
  return [...given, ...defaults].find((each) =>
    /^((char|number|string)_literal|true|false)$/.test(each?.type ?? ""),
  )?.text;
}

/** An argument for a parameter that the handout does not have. */
function anyValue({ type }: Parameter, value = ""): string {
  if (type.base === "ostream") return "std::cout";
  const name =
    type.base === "string" ? "std::string" : isInteger(type) || type.base === "bool" ? type.base : undefined;
  return name && !type.indirection.includes("*") ? `*new ${name}(${value})` : "{}";
}

function constructorHook(construct: Definition): string {
  const stream = construct.parameters.find(isStream);
  if (!stream) return "if (grader_constructing(this, 0, false)) return;";
  // An initialiser list runs before the hook, and may have read from the stream.
  const initialisers = construct.node.children.find((child) => child.type === "field_initializer_list");
  const isUnread = !initialisers?.all("identifier").some((each) => each.text === stream.name);
  return `if (grader_constructing(this, ${addressOf(stream)}, ${isUnread})) return;`;
}

function startHook(findExit: Definition): string {
  const [row = "1", col = "1"] = coordinatesOf(findExit).map(nameOf);
  const flag = outcomeOf(findExit) === "result" ? undefined : flagOf(findExit);
  return `if (grader_starting(this, ${row}, ${col}, ${flag ? addressOf(flag) : 0})) ${leave(findExit)}`;
}

function leave({ returns }: Definition): string {
  if (returns.base === "void") return "return;";
  return /^(bool|int)$/.test(returns.base) ? "return grader_answer();" : "return {};";
}

function addressOf(parameter: Parameter): string {
  return `${parameter.type.indirection === "*" ? "" : "&"}${nameOf(parameter)}`;
}

function nameOf(parameter: Parameter): string {
  return parameter.name || `grader_${parameter.node.start}`;
}
