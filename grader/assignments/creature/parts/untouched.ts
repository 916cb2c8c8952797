import type { Definition } from "#grader/source/calls";
import { definesMain } from "#grader/source/source";
import { isStub } from "../../shared/stub.ts";
import type { SolutionParts } from "./solution-parts.ts";

const GIVEN = /^(is_?clear|mark|get_?exit)/i;

/** True for a stub, even one that calls the functions which the starter's Maze provides. */
export function doesNothing(target: Definition, { graph, mazeClass }: SolutionParts): boolean {
  return isStub(target, graph, ({ owner, name }) => !!owner && owner === mazeClass?.name && GIVEN.test(name));
}

/** The starter comes with a whole Maze and a main, so only what lies beyond those counts as work. */
export function isUntouched(parts: SolutionParts): boolean {
  const { graph, creatureClass, mazeClass, solve, printMaze, printLocation } = parts;
  const isGiven = (each: Definition): boolean => {
    if (each === solve || each === printLocation || graph.isRecursive(each)) return false;
    if (each.owner && each.owner === creatureClass?.name) return false;
    return each === printMaze || (each.owner ? each.owner === mazeClass?.name : definesMain(each.source));
  };
  // Code that the parser cannot read may well be work.
  const isReadable = parts.sources.every(({ root }) =>
    root.all("ERROR").every(({ text }) => text.length < 80),
  );
  return isReadable && graph.definitions.every((each) => isGiven(each) || doesNothing(each, parts));
}
