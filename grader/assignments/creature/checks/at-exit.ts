import { nameOf, sameCell } from "#reference/grid";
import { Doubt, ifSeen } from "../../../judging/check.ts";
import { pictureOf, reproduction } from "../evidence/reproduce.ts";
import type { Survey } from "../observe/at-exit.ts";
import { endingOf } from "../probe/probe.ts";
import { check, type Found } from "./check.ts";
import { firstFair } from "./misread.ts";

export const atExit = check({
  needs: ["setup"],
  readsSyntax: true,
  runs: true,
  judge({ setup: { parts }, surveys, loads }, { handout }) {
    const { creatureClass } = parts;
    if (!handout.atExit) return [{ skipped: "The provided header has no such function." }];
    if (creatureClass && !parts.atExit) {
      const message = `${creatureClass.name} defines no ${handout.atExit.name}.`;
      return [{ ...creatureClass.place, mistake: "no atExit", message }];
    }
    return surveys instanceof Doubt ? [surveys] : firstFair(surveys, ifSeen(loads) ?? new Map(), wrongAnswer);
  },
});

function wrongAnswer(survey: Survey): Found | undefined {
  const { maze, answers, surprise, setup } = survey;
  if (answers !== undefined && !surprise) return undefined;
  const { name, place } = setup.parts.atExit ?? {};
  const evidence = {
    ...reproduction({ ...survey, maze: { ...maze, start: surprise ?? maze.exit } }),
    ...place,
    pictures: { expected: { ...pictureOf(survey), start: undefined, wrong: surprise } },
  };
  if (!surprise) {
    const { mistake, did } = endingOf(survey);
    return { ...evidence, mistake, message: `${name} never returned: the program ${did}.` };
  }
  const exit = nameOf(maze.exit);
  return sameCell(surprise, maze.exit)
    ? { ...evidence, mistake: "false on the exit", message: `${name} is false on the exit, ${exit}.` }
    : {
        ...evidence,
        mistake: "true off the exit",
        message: `${name} is true at ${nameOf(surprise)}, but the exit is ${exit}.`,
      };
}
