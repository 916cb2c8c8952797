import { stemOf } from "../intake/file-names.ts";
import { CallGraph } from "../source/calls.ts";
import { definesMain, type Source } from "../source/source.ts";
import type { Syntax } from "../source/syntax.ts";
import type { Starter } from "./starter.ts";
import type { Token } from "./tokens.ts";

/** `given` is a part that the course hands out finished. */
export type Part = "given" | "search" | "rest";

export function isGivenFile(source: Source, { finished }: Starter): boolean {
  return finished.classes.has(stemOf(source.name)) || (finished.driver && definesMain(source));
}

/** The search is the recursive functions, and the student's own helpers that they call. */
export function partFinder(sources: Source[], starter: Starter): (token: Token) => Part {
  const graph = new CallGraph(sources);
  const parts = new Map<Syntax | undefined, Part>();
  const isGivenClass = (owner = ""): boolean => starter.finished.classes.has(owner.toLowerCase());
  for (const { node, owner } of graph.definitions)
    if (owner) parts.set(node, isGivenClass(owner) ? "given" : "rest");
  for (const recursive of graph.definitions.filter((each) => graph.isRecursive(each))) {
    for (const each of graph.reachedFrom(recursive)) {
      const isHelper = !starter.names.has(each.name) && !isGivenClass(each.owner);
      if (isHelper || graph.isRecursive(each))
        parts.set(each.node.closest("function_definition") ?? each.node, "search");
    }
  }
  const byFile = sources.map((source): Part => (isGivenFile(source, starter) ? "given" : "rest"));
  return ({ home, file }) => parts.get(home) ?? byFile[file] ?? "rest";
}
