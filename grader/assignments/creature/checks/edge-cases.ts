import { Doubt, ifSeen } from "../../../judging/check.ts";
import { pathEvidence } from "../evidence/path-evidence.ts";
import { EDGE_CASES } from "../observe/edge-cases.ts";
import { check } from "./check.ts";
import { pathJudge } from "./paths.ts";

/** It costs nothing, so it never waits for a TA. */
export const edgeCases = check({
  needs: [],
  lists: EDGE_CASES.size,
  *judge({ searches, edgeCases }, edition) {
    const attempts = ifSeen(edgeCases) ?? [];
    if (searches instanceof Doubt || attempts.length === 0)
      return yield { skipped: "These mazes are only tried once the legal ones are solved." };
    for (const fault of attempts.map(pathJudge(searches, edition))) {
      if (!fault?.attempt) continue;
      const { attempt, draw } = fault;
      const mistake = EDGE_CASES.get(attempt.maze) ?? "";
      const message = `This maze has ${mistake}. ${fault.message}`;
      yield {
        ...fault,
        mistake,
        message,
        recheck: undefined,
        draw: draw && (() => pathEvidence(attempt, message, edition.order)),
      };
    }
  },
});
