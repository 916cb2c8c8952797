import type { Evidence } from "#grader/model/evidence";
import { isCostly } from "#grader/sandbox/protocol";
import { mazeArbitrary } from "#reference/creature/generate";
import { shapeOf } from "#reference/creature/routes";
import type { Witness } from "../../../judging/judge.ts";
import { shrunk } from "../../../judging/shrink.ts";
import type { Found } from "../checks/check.ts";
import type { Observations } from "../observe/observations.ts";
import type { Probes } from "../observe/observe-search.ts";
import { causeOf } from "./cause.ts";
import { pictureOf, reproduction } from "./reproduce.ts";

/** Shows a fault on as small a maze as can be found, with its commands and what the sanitizers know of its cause. */
export function witness(probes: Probes): Witness<Observations, Found> {
  return async ([first]) => {
    const { mistake, attempt, recheck, draw, ...told } = await smallest(first, probes);
    if (!attempt) return told;
    const evidence: Evidence = {
      ...reproduction(attempt),
      pictures: { expected: pictureOf(attempt) },
      ...told,
      ...draw?.(),
    };
    return { ...evidence, ...(await causeOf(attempt, evidence.message, probes)) };
  };
}

/** The maze keeps its shape, so that it fails the same line. */
async function smallest(fault: Found, probes: Probes): Promise<Found> {
  const { attempt, recheck, mistake } = fault;
  const probe = attempt && probes[attempt.task];
  if (!attempt || !recheck || !probe) return fault;
  const shape = shapeOf(attempt.maze);
  let hangs = isCostly(attempt.run);
  const { found } = await shrunk(
    { maze: attempt.maze, found: fault },
    mazeArbitrary("one-route", "N"),
    async (mazes) => {
      if (hangs) return undefined;
      const attempts = await probe.run(
        attempt.task,
        mazes.filter((maze) => shapeOf(maze) === shape),
      );
      hangs = attempts.some(({ run }) => isCostly(run));
      for (const other of attempts) {
        const found = other.loaded === undefined ? undefined : recheck(other);
        if (found?.mistake === mistake) return { maze: other.maze, found };
      }
      return undefined;
    },
  );
  return found;
}
