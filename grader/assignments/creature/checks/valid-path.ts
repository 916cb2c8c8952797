import { solve } from "#reference/creature/solve";
import { ifSeen } from "../../../judging/check.ts";
import { isSolved } from "../observe/searches.ts";
import { check } from "./check.ts";
import { firstFault } from "./first-fault.ts";
import { wrongPath } from "./wrong-path.ts";

/** Any legal route passes, unless the edition requires an order. */
export const validPath = check({
  needs: ["searches", "loads"],
  judge({ searches, sanitized, loads }, edition) {
    const { order } = edition;
    const faultIn = wrongPath(searches, ifSeen(sanitized), edition, (attempt) =>
      order ? attempt.path === solve(attempt.maze, order).path : isSolved(attempt),
    );
    return firstFault(searches.loops, loads, faultIn);
  },
});
