import { quoted } from "../../shared/excerpt.ts";
import { onlyAnswer } from "../observe/searches.ts";
import { check } from "./check.ts";
import { firstFair } from "./misread.ts";
import { pathJudge } from "./paths.ts";

export const samplePath = check({
  needs: ["searches", "loads", "setup"],
  *judge({ searches, loads, setup: { parts } }, edition) {
    const faultIn = pathJudge(searches, edition);
    const reports = [
      ...firstFair(searches.handout, loads, (attempt) => {
        const fault = faultIn(attempt);
        // This line is about one maze, so that is the one to show.
        return fault && { ...fault, recheck: undefined };
      }),
    ];
    yield* reports;
    const answer = onlyAnswer(searches);
    if (reports.length > 0 || answer === undefined) return;
    const message = `${parts.solve?.name} returns ${quoted(answer)} for every maze.`;
    yield { ...parts.solve?.place, mistake: "same answer for every maze", message };
  },
});
