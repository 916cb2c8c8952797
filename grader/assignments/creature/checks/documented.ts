import { ifSeen } from "../../../judging/check.ts";
import { undocumented } from "../../shared/documented.ts";
import { isMove } from "../parts/moves.ts";
import { check } from "./check.ts";

export const documented = check({
  needs: ["parts"],
  lists: 60,
  readsSyntax: true,
  // One comment may serve the four go declarations.
  judge: ({ parts, build }, { handout: { go } }) =>
    undocumented(
      parts.sources,
      ifSeen(build),
      (each) => isMove(each) || [...go.values()].some((move) => move?.name === each.name),
    ),
});
