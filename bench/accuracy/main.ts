import { parseArgs } from "node:util";
import { disagreements, type Groups, groupsOf, meetsBars, table } from "./figures.ts";
import { harmlessMutants } from "./harmless.ts";
import { PLANS, SEED, subjectsOf } from "./plans.ts";
import { runTrials } from "./run-trials.ts";

const { values } = parseArgs({
  options: {
    only: { type: "string", default: "" },
    seed: { type: "string", default: String(SEED) },
    out: { type: "string", default: "graded/accuracy" },
  },
});

const results = new Map<string, Groups>();
for (const plan of PLANS) {
  const subjects = (await subjectsOf(plan, Number(values.seed))).filter(({ id }) =>
    new RegExp(values.only).test(`${plan.assignment}/${id}`),
  );
  if (subjects.length === 0) continue;
  console.error(`${plan.assignment}: grading ${subjects.length} programs into ${values.out}`);
  const harmless = harmlessMutants(plan.assignment);
  const trials = await runTrials(plan, subjects, values.out, (trial) => {
    for (const line of disagreements(groupsOf([trial], harmless))) console.error(line);
  });
  console.error(
    `${plan.assignment}: left out ${subjects.length - trials.length} for the compiler's errors or warnings`,
  );
  results.set(plan.assignment, groupsOf(trials, harmless));
}

if (results.size === 0) console.error("--only matches no id. An id starts like findexit/model.swap-moves.");
else console.log(table(results));
process.exitCode = results.size > 0 && [...results.values()].every(meetsBars) ? 0 : 1;
