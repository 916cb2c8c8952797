import { expect, test } from "vitest";
import { folderWith } from "#testing/folders";
import { disagreements, groupsOf } from "./figures.ts";
import { harmlessMutants } from "./harmless.ts";
import { PLANS, SEED, subjectsOf } from "./plans.ts";
import { runTrials } from "./run-trials.ts";
import { shuffled } from "./subjects.ts";

const MUTANTS = 8;

/** This solution walks its letters, so a wrong one takes it off its array. The benchmark counts that as a miss. */
const ALSO_LOSES_MEMORY = /recursive-lambda-heap-grid\.wrong-letter.*valid-path,memory\], waiting \[\]$/;

test.each(PLANS)("a seeded slice of the $assignment benchmark is graded as labelled", async (plan) => {
  const subjects = shuffled(await subjectsOf(plan), ({ id }) => [SEED, id]);
  const some = (kind, count) => subjects.filter((each) => each.kind === kind).slice(0, count);
  const harmless = harmlessMutants(plan.assignment);
  expect([...harmless].filter((id) => !subjects.some((each) => each.id === id))).toEqual([]);
  const trials = await runTrials(plan, [...some("mutant", MUTANTS), ...some("rewrite", 1)], folderWith());
  expect(trials.length).toBeGreaterThanOrEqual(MUTANTS);
  const departures = disagreements(groupsOf(trials, harmless));
  expect(departures.filter((each) => !ALSO_LOSES_MEMORY.test(each))).toEqual([]);
});
