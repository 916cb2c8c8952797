import { creature } from "./creature/plan.ts";
import { findexit } from "./findexit/plan.ts";
import type { Plan } from "./operator.ts";
import { solutionsOf } from "./solution.ts";
import { type Subject, sampleSubjects } from "./subjects.ts";

export const PLANS: Plan[] = [findexit, creature];

/** The sample whose survivors the harmless.yaml files explain. */
export const SEED = 1;

export async function subjectsOf({ assignment, mutations, rewrites }: Plan, seed = SEED): Promise<Subject[]> {
  const solutions = await solutionsOf(assignment);
  return [
    ...sampleSubjects("rewrite", rewrites, solutions, seed),
    ...sampleSubjects("mutant", mutations, solutions, seed),
  ];
}
