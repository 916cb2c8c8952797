import { ifSeen } from "../../../judging/check.ts";
import { referenceOn } from "../observe/searches.ts";
import { check } from "./check.ts";
import { firstFault } from "./first-fault.ts";
import { wrongPath } from "./wrong-path.ts";

/** Without a loop there is one route. A maze with a loop belongs to valid-path, even if the loop is off its route. */
export const uniquePath = check({
  needs: ["searches", "loads"],
  judge({ searches, sanitized, loads }, edition) {
    const faultIn = wrongPath(
      searches,
      ifSeen(sanitized),
      edition,
      ({ maze, path }) => path === referenceOn(maze).path,
    );
    return firstFault(searches["no-loop"], loads, faultIn);
  },
});
