import { check } from "./check.ts";
import { firstFair } from "./misread.ts";
import { pathJudge } from "./paths.ts";

/** A maze with a loop belongs to valid-path, even where the loop lies off its only route. */
export const uniquePath = check({
  needs: ["searches", "loads"],
  judge: ({ searches, loads }, edition) =>
    firstFair(searches["no-loop"], loads, pathJudge(searches, edition)),
});
