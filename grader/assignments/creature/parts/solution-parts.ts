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
  /** True for a member of the class, or of one that it derives from. */
  belongsTo(owner: CppClass | undefined, member: CppFunction): boolean;
}

/** Which of the student's functions is which, found by what they are where their names have changed. */
export type SolutionParts = Classes & CreatureParts & MazeParts & Gaps;

export function partsOf(sources: Source[], { handout }: { handout: Handout }): SolutionParts {
  const graph = new CallGraph(sources);
  const functions = graph.definitions.filter((each) => each.node.type === "function_definition");
  const all = sources.flatMap((source) => source.classes);
  const namedSolvers = functions.filter((each) => isSolve(each, handout));
  const searchesAnother = (each: Definition): boolean =>
    all.some((taken) => taken.name !== each.owner && takes(each, taken)) && graph.reachesCycle(each);
  const solvers = namedSolvers.length > 0 ? namedSolvers : functions.filter(searchesAnother);
  const [isCreature, isMaze] = [namedLike(handout.creatureName), namedLike(handout.mazeName)];
  const solves = ({ name }: CppClass): boolean => solvers.some(({ owner }) => owner === name);
  const creatureClass = best(
    all.filter((each) => isCreature(each) || /creature/i.test(each.name) || (solves(each) && !isMaze(each))),
    [isCreature, solves],
  );
  const mazeClass = best(
    all.filter((each) => each !== creatureClass),
    [isMaze, named(/maze/i), (each) => solvers.some((solver) => takes(solver, each))],
  );
  const belongsTo = (owner: CppClass | undefined, member: CppFunction): boolean =>
    lineageOf(owner, all).some(
      ({ name }) => name === member.owner && (name === owner?.name || name !== member.name),
    );
  const classes = { sources, graph, functions, creatureClass, mazeClass, belongsTo };
  return { ...classes, ...creatureParts(classes, handout), ...mazeParts(classes), ...gapsIn(functions) };
}

function lineageOf(start: CppClass | undefined, all: CppClass[]): CppClass[] {
  const lineage = new Set(start && [start]);
  for (const { node } of lineage) {
    const bases = node.children.find(({ type }) => type === "base_class_clause")?.text.split(/\W+/);
    for (const each of all) if (bases?.includes(each.name)) lineage.add(each);
  }
  return [...lineage];
}
