import type { CallGraph, Definition } from "#grader/source/calls";

const WORK =
  /^(update|binary|conditional)_expression$|^(if|for|for_range|while|do|switch)_statement$|^[-+]=$/;

/** True if neither a function nor its helpers compute or decide anything. What the starter gave is no helper. */
export function isStub(
  target: Definition,
  graph: CallGraph,
  isGiven: (helper: Definition) => boolean = () => false,
): boolean {
  const helpers = [...graph.reachedFrom(target)].filter((each) => !isGiven(each));
  return [target, ...helpers].every(({ body }) => !body.descendants().some((node) => WORK.test(node.type)));
}
