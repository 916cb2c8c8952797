import { CallGraph, type Definition } from "#grader/source/calls";
import type { CppClass, CppFunction, Source } from "#grader/source/source";
import { best, named, namedLike, takes } from "../../shared/parts.ts";
import { type CreatureParts, creatureParts, isSolve } from "./creature-parts.ts";
import { type Gaps, gapsIn } from "./gaps.ts";
import type { Handout } from "./handout.ts";
import { type MazeParts, mazeParts } from "./maze-parts.ts";

export interface Classes {
  sources: Source[];
  graph: CallGraph;
  /** The definitions, without lambdas. */
  functions: Definition[];
  creatureClass?: CppClass;
  mazeClass?: CppClass;
}

/** Which of the student's functions is which, found by what they are where their names have changed. */
export type SolutionParts = Classes & CreatureParts & MazeParts & Gaps;

export function partsOf(sources: Source[], handout: Handout): SolutionParts {
  const graph = new CallGraph(sources);
  const functions = graph.definitions.filter((each) => each.node.type === "function_definition");
  const solvers: CppFunction[] = functions.filter((each) => isSolve(each, handout));
  const [isCreature, isMaze] = [namedLike(handout.creatureName), namedLike(handout.mazeName)];
  const solves = ({ name }: CppClass): boolean => solvers.some(({ owner }) => owner === name);
  const all = sources.flatMap((source) => source.classes);
  const creatureClass = best(
    all.filter((each) => isCreature(each) || /creature/i.test(each.name) || (solves(each) && !isMaze(each))),
    [isCreature, solves],
  );
  const mazeClass = best(
    all.filter((each) => each !== creatureClass),
    [isMaze, named(/maze/i), (each) => solvers.some((solver) => takes(solver, each))],
  );
  const classes = { sources, graph, functions, creatureClass, mazeClass };
  return { ...classes, ...creatureParts(classes, handout), ...mazeParts(classes), ...gapsIn(functions) };
}
