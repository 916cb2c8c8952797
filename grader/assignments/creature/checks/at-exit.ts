import { sizeOf } from "#reference/creature/maze";
import { type Cell, nameOf, sameCell } from "#reference/grid";
import { Doubt, ifSeen } from "../../../judging/check.ts";
import { pictureOf } from "../evidence/reproduce.ts";
import { firstWrongCell } from "../observe/at-exit.ts";
import { type Attempt, endingOf } from "../probe/probe.ts";
import { check, type Found } from "./check.ts";
import { firstFault } from "./first-fault.ts";

export const atExit = check({
  needs: ["parts"],
  readsSyntax: true,
  runs: true,
  judge({ parts, surveys, loads }, { handout }) {
    const { creatureClass } = parts;
    if (!handout.atExit) return [{ skipped: "The provided header has no such function." }];
    if (creatureClass && !parts.atExit) {
      const message = `${creatureClass.name} defines no ${handout.atExit.name}.`;
      return [{ ...creatureClass.place, mistake: "no atExit", message }];
    }
    return surveys instanceof Doubt
      ? [surveys]
      : firstFault(surveys, ifSeen(loads) ?? new Map(), wrongAnswer);
  },
});

/** It must be true on the exit, and false on every other open cell. */
function wrongAnswer(survey: Attempt): Found | undefined {
  const { maze, answers, asked = "", setup } = survey;
  const { name, place } = setup.parts.atExit ?? {};
  const at = (start: Cell): Partial<Found> => ({
    ...place,
    attempt: { ...survey, maze: { ...maze, start } },
    pictures: { expected: { ...pictureOf(survey), start } },
    expected: String(sameCell(start, maze.exit)),
  });
  if (answers === undefined) {
    const { mistake, did } = endingOf(survey);
    const [index, { width }] = [Number(asked), sizeOf(maze)];
    const cell = asked ? { row: Math.floor(index / width), col: index % width } : maze.exit;
    const message = `At ${nameOf(cell)}, ${name} never returned: the program ${did}.`;
    return { ...at(cell), expected: undefined, mistake, message };
  }
  const cell = firstWrongCell(survey);
  if (!cell) return undefined;
  const exit = nameOf(maze.exit);
  return sameCell(cell, maze.exit)
    ? {
        ...at(cell),
        actual: "false",
        mistake: "false on the exit",
        message: `${name} is false on the exit, ${exit}.`,
      }
    : {
        ...at(cell),
        actual: "true",
        mistake: "true off the exit",
        message: `${name} is true at ${nameOf(cell)}, but the exit is ${exit}.`,
      };
}
