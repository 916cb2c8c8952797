import { ifSeen } from "../../../judging/check.ts";
import { quoted } from "../../shared/excerpt.ts";
import { onlyAnswer, referenceOn } from "../observe/searches.ts";
import { check } from "./check.ts";
import { firstFault } from "./first-fault.ts";
import { wrongPath } from "./wrong-path.ts";

export const samplePath = check({
  needs: ["searches", "loads", "parts"],
  judge({ searches, sanitized, loads, parts: { solve } }, edition) {
    const faultIn = wrongPath(
      searches,
      ifSeen(sanitized),
      edition,
      ({ maze, path }) => path === referenceOn(maze).path,
    );
    const [report] = firstFault(searches.handout, loads, faultIn);
    // This line is about one maze, so it is not shrunk.
    if (report) return ["mistake" in report ? { ...report, recheck: undefined } : report];
    const answer = onlyAnswer(searches);
    if (answer === undefined) return [];
    const message = `${solve?.name} returns ${quoted(answer)} for every maze.`;
    return [{ ...solve?.place, mistake: "same answer for every maze", message }];
  },
});
