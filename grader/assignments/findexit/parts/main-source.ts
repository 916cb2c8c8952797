import type { Definition } from "#grader/source/calls";
import { declaredIn } from "#grader/source/declarator";
import type { Place } from "#grader/source/source";
import type { Syntax } from "#grader/source/syntax";
import { liveIn } from "./live-code.ts";
import { flagOf, type SolutionParts } from "./solution-parts.ts";

/** What the text of main and its helpers shows. Code that can never run is left out. */
export interface MainSource {
  places: Partial<Record<"main" | "stream" | "fileName" | "construction" | "search" | "flag", Place>>;
  /** Its string literals, one on a line. Two that meet at a space are joined. */
  literals: string;
  /** The flag is a local variable that nothing touches between its declaration and the search. */
  leavesFlagUnset: boolean;
  catches: boolean;
}

export function readMain({ graph, mazeClass, findExit }: SolutionParts): MainSource {
  const main = graph.definitions.find((each) => each.name === "main" && !each.owner);
  const functions = main ? [main] : [];
  const inBodies: Syntax[] = [];
  for (const caller of functions) {
    const live = new Set(liveIn(caller.body));
    const isCalled = (each: Definition): boolean =>
      graph.callsOf(each, caller).some((call) => live.has(call));
    const helpers = graph.definitions.filter((each) => !each.owner && each.source === main?.source);
    functions.push(...helpers.filter((each) => !functions.includes(each) && isCalled(each)));
    for (const node of live) inBodies.push(node);
  }
  const outside = main?.source.root.descendants(({ type }) => type === "function_definition") ?? [];
  const nodes = [...inBodies, ...outside];
  const placeOf = (node: Syntax | undefined): Place | undefined =>
    node && main && { file: main.place.file, line: node.line };
  const search = functions
    .flatMap((caller) => (findExit ? graph.callsOf(findExit, caller).map((call) => ({ caller, call })) : []))
    .find(({ call }) => inBodies.includes(call));
  const parameter = findExit && flagOf(findExit);
  const flagIndex = parameter ? findExit.parameters.indexOf(parameter) : -1;
  const flag = search && localFlag(search.caller, search.call.field("arguments")?.parts[flagIndex]);
  const strings = nodes.filter(
    (node) => node.type === "string_literal" && node.parent?.type !== "preproc_include",
  );
  return {
    places: {
      main: main?.place,
      stream: placeOf(nodes.find((node) => node.type === "type_identifier" && /^i?fstream$/.test(node.text))),
      fileName: placeOf(strings.find((node) => /\w\.\w{2,4}"$/.test(node.text))),
      construction: placeOf(
        inBodies.find((node) => /^(type_)?identifier$/.test(node.type) && node.text === mazeClass?.name),
      ),
      search: placeOf(search?.call),
      flag: placeOf(flag?.declaration),
    },
    literals: strings
      .map((node) => node.text.replaceAll("\\n", " "))
      .join("\n")
      .replace(/ "\n"|"\n" /g, " "),
    leavesFlagUnset: flag?.isUnset ?? false,
    catches: inBodies.some(({ type }) => type === "catch_clause"),
  };
}

function localFlag(
  caller: Definition,
  argument: Syntax | undefined,
): { declaration: Syntax; isUnset: boolean } | undefined {
  const name = argument?.text.replace("&", "");
  const before = caller.body.descendants().filter((node) => argument && node.end <= argument.start);
  const declaration = before.findLast(
    (node) => node.type === "declaration" && declaredIn(node).some((each) => each.name === name),
  );
  if (!declaration) return undefined;
  const isGiven = declaredIn(declaration).some(
    (each) => each.name === name && (each.hasValue || each.signature),
  );
  const isTouched = before.some(
    (node) => node.type === "identifier" && node.text === name && node.start >= declaration.end,
  );
  return { declaration, isUnset: !isGiven && !isTouched && !/\bstatic\b/.test(declaration.text) };
}
