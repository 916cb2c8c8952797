import { nameOf } from "#reference/grid";
import { ifSeen } from "../../../judging/check.ts";
import { excerpt, quoted } from "../../shared/excerpt.ts";
import { fellOff, type Sanitized } from "../observe/sanitized.ts";
import { readsAsPath } from "../observe/searches.ts";
import type { Attempt } from "../probe/probe.ts";
import { check, type Found } from "./check.ts";
import { firstFault } from "./first-fault.ts";
import { gave, neverReturned, noReturn } from "./wrong-path.ts";

export const noPath = check({
  needs: ["searches", "loads"],
  *judge({ searches, loads, sanitized }, { noRoute }) {
    const hooked = ifSeen(sanitized);
    if (hooked) yield* firstFault(hooked.noRoute, loads, missingReturn(hooked));
    yield* firstFault(searches["no-route"], loads, (attempt) => wrongAnswer(attempt, noRoute));
  },
});

function wrongAnswer(attempt: Attempt, noRoute: string | undefined): Found | undefined {
  const { path, setup } = attempt;
  const recheck = (other: Attempt): Found | undefined => wrongAnswer(other, noRoute);
  if (path === undefined) return { ...neverReturned(attempt, `${noRouteFrom(attempt)} and`), recheck };
  if (noRoute === undefined ? !readsAsPath(path) : path === noRoute) return undefined;
  const [mistake, instead] =
    noRoute === undefined
      ? ["returns a path where there is none", "which reads as a path"]
      : ["another result for no route", `not ${quoted(noRoute)}`];
  const message = `${noRouteFrom(attempt)} but ${gave(attempt)}, ${instead}.`;
  return {
    ...setup.parts.solve?.place,
    mistake,
    message,
    attempt,
    recheck,
    actual: `Path: ${excerpt(path)}`,
  };
}

/** A helper that also falls off its end on solvable mazes is left to the line `warnings`. */
function missingReturn({ solvable }: Sanitized): (attempt: Attempt) => Found | undefined {
  const usual = new Set(solvable.flatMap((attempt) => fellOff(attempt)));
  return function recheck(attempt: Attempt): Found | undefined {
    const fallen = fellOff(attempt).find((each) => each === attempt.setup.parts.solve || !usual.has(each));
    return fallen && { ...noReturn(attempt, fallen, `${noRouteFrom(attempt)} and`), attempt, recheck };
  };
}

function noRouteFrom({ maze }: Attempt): string {
  return `From ${nameOf(maze.start)} there is no route,`;
}
