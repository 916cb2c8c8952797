import { Doubt, ifSeen } from "../../../judging/check.ts";
import { pathEvidence } from "../evidence/path-evidence.ts";
import { EDGE_CASES } from "../observe/edge-cases.ts";
import { isSolved } from "../observe/searches.ts";
import { check } from "./check.ts";
import { wrongPath } from "./wrong-path.ts";

/** It costs nothing, so it never waits for a TA. */
export const edgeCases = check({
  needs: [],
  lists: EDGE_CASES.size,
  *judge({ searches, edgeCases }, edition) {
    const attempts = ifSeen(edgeCases) ?? [];
    if (searches instanceof Doubt || attempts.length === 0)
      return yield { skipped: "These mazes are only tried once the legal ones are solved." };
    for (const attempt of attempts) {
      const fault = wrongPath(searches, undefined, edition, isSolved)(attempt);
      if (!fault) continue;
      const message = `This maze has ${attempt.oddity}. ${fault.message}`;
      const draw = fault.draw && (() => pathEvidence(attempt, message, edition.order));
      yield { ...fault, mistake: attempt.oddity, message, recheck: undefined, draw };
    }
  },
});
