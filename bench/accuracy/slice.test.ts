import { expect, test } from "vitest";
import { folderWith } from "#testing/folders";
import { disagreements, groupsOf } from "./figures.ts";
import { harmlessMutants } from "./harmless.ts";
import { PLANS, SEED, subjectsOf } from "./plans.ts";
import { runTrials } from "./run-trials.ts";
import { shuffled } from "./subjects.ts";

test.each(PLANS)("a seeded slice of the $assignment benchmark is graded as labelled", async (plan) => {
  const subjects = shuffled(await subjectsOf(plan), ({ id }) => [SEED, id]);
  const some = (kind, count) => subjects.filter((each) => each.kind === kind).slice(0, count);
  const harmless = harmlessMutants(plan.assignment);
  expect([...harmless].filter((id) => !subjects.some((each) => each.id === id))).toEqual([]);
  const trials = await runTrials(plan, [...some("mutant", 6), ...some("rewrite", 2)], folderWith());
  expect(trials.length).toBeGreaterThanOrEqual(6);
  expect(disagreements(groupsOf(trials, harmless))).toEqual([]);
});
