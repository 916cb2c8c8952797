import { check } from "./check.ts";
import { firstFair } from "./misread.ts";
import { pathJudge } from "./paths.ts";

export const validPath = check({
  needs: ["searches", "loads"],
  judge: ({ searches, loads }, edition) => firstFair(searches.loops, loads, pathJudge(searches, edition)),
});
