import type { Build } from "#grader/build/course-build";
import type { Evidence } from "#grader/model/evidence";
import { isCostly } from "#grader/sandbox/protocol";
import { shapeOf } from "#reference/creature/routes";
import { smallerMazes } from "#reference/creature/shrink";
import type { Witness } from "../../../judging/judge.ts";
import { smallest } from "../../../judging/smallest.ts";
import type { Found } from "../checks/check.ts";
import type { Observations } from "../observe/observations.ts";
import type { Probes } from "../observe/observe-search.ts";
import { causeOf } from "./cause.ts";
import { BY_LUCK, pictureOf, reproduction } from "./reproduce.ts";

/** Shows a fault on as small a maze as can be found, with its commands and what is known of its cause. */
export function witness(probes: Probes, build: Build): Witness<Observations, Found> {
  return async ([first], _, others) => {
    const { mistake, kind, attempt, recheck, draw, ...told } = await onSmallestMaze(first, probes);
    if (!attempt) return told;
    const hasUnset = others.some(({ faults }) => faults.some((each) => each.kind === "unset variable"));
    const evidence: Evidence = {
      ...reproduction(attempt, { comment: hasUnset ? BY_LUCK : undefined }),
      pictures: attempt.task === "location" ? undefined : { expected: pictureOf(attempt) },
      ...told,
      ...draw?.(),
    };
    return { ...evidence, ...(await causeOf(attempt, evidence.message, probes, build)) };
  };
}

/** The maze keeps its shape, so that it fails the same line. */
async function onSmallestMaze(fault: Found, probes: Probes): Promise<Found> {
  const { attempt, recheck, mistake } = fault;
  const probe = attempt && probes[attempt.task];
  if (!attempt || !recheck || !probe) return fault;
  const shape = shapeOf(attempt.maze);
  const { found } = await smallest(
    { input: attempt.maze, isCostly: isCostly(attempt.run), found: fault },
    {
      smaller: smallerMazes,
      async run(mazes) {
        const attempts = await probe.run(
          attempt.task,
          mazes.filter((maze) => shapeOf(maze) === shape),
        );
        const wasCostly = attempts.some(({ run }) => isCostly(run));
        for (const other of attempts) {
          const found = other.loaded === undefined ? undefined : recheck(other);
          if (found?.mistake === mistake)
            return { wasCostly, failure: { input: other.maze, isCostly: false, found } };
        }
        return { wasCostly };
      },
    },
  );
  return found;
}
