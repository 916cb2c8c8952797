import type { Definition } from "#grader/source/calls";
import { definesMain } from "#grader/source/source";
import type { Anatomy } from "./anatomy.ts";

const WORK =
  /^(update|binary|conditional)_expression$|^(if|for|for_range|while|do|switch)_statement$|^[-+]=$/;

/** True for a stub. The starters' stubs call each other and Maze, but none computes or decides anything. */
export function isIdle(target: Definition, { graph, mazeClass }: Anatomy): boolean {
  const helpers = [...graph.reachedFrom(target)].filter((each) => each.owner !== mazeClass?.name);
  return [target, ...helpers].every(({ body }) => !body.descendants().some((node) => WORK.test(node.type)));
}

/** The starter comes with a whole Maze and a main, so only what lies beyond those counts as work. */
export function isUntouched(anatomy: Anatomy): boolean {
  const { graph, creatureClass, mazeClass, solve, printMaze, printLocation } = anatomy;
  const isGiven = (each: Definition): boolean => {
    if (each === solve || each === printLocation || graph.isRecursive(each)) return false;
    if (each.owner && each.owner === creatureClass?.name) return false;
    return each === printMaze || (each.owner ? each.owner === mazeClass?.name : definesMain(each.source));
  };
  // Code that the parser cannot read may well be work.
  const isReadable = anatomy.sources.every(({ root }) =>
    root.all("ERROR").every(({ text }) => text.length < 80),
  );
  return isReadable && graph.definitions.every((each) => isGiven(each) || isIdle(each, anatomy));
}
