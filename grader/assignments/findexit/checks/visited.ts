import { isExit, isWall } from "#reference/findexit/maze";
import { nameOf, sameCell } from "#reference/grid";
import { enters } from "../search.ts";
import type { SearchCheck, Slip } from "../search-check.ts";

export const visited: SearchCheck = ({ maze, calls, changes, flag }) => {
  const slip = (cell: Slip["cell"] & {}, mistake: string, message: string): Slip => ({
    mistake,
    message: message.replace("@", nameOf(cell)),
    cell,
  });
  const misplaced = changes.find(({ during, ...cell }) => during && !sameCell(during, cell));
  if (misplaced?.during) {
    return slip(
      misplaced,
      "marks another cell",
      `The search marked @ while it was at ${nameOf(misplaced.during)}.`,
    );
  }
  const wrong = changes.find((each) => each.symbol !== "*" && !isWall(maze, each) && !isExit(maze, each));
  if (wrong?.symbol === "O")
    return slip(wrong, "erases crumbs", "The search took the * off @ again; a visited cell stays marked.");
  if (wrong)
    return slip(
      wrong,
      "marks with another symbol",
      `The search marked @ with "${wrong.symbol}", not with *.`,
    );
  const unmarked =
    flag !== undefined &&
    calls.find(
      (call) => call.lands === "open" && enters(call) && !changes.some((each) => sameCell(each, call)),
    );
  if (unmarked) return slip(unmarked, "does not mark", "The search entered @ and did not mark it with *.");
  const again = calls.find((call) => call.lands === "visited" && call.moves.length > 0);
  return (
    again && {
      ...slip(again, "explores cells again", "The search came back to @ and explored from it again."),
      place: again.moves[0]?.place,
    }
  );
};
