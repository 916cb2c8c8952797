import type { Examiner } from "#grader/judging/examiner";
import type { Note } from "#grader/model/finding";
import type { Rubric } from "#grader/model/rubric";
import { oddities } from "#grader/sandbox/explain";
import { ifSeen } from "../../judging/check.ts";
import { judge } from "../../judging/judge.ts";
import type { MazeFile } from "../../model/results.ts";
import type { Keep } from "../assignment.ts";
import { editionOf } from "./edition.ts";
import { witness } from "./evidence/witness.ts";
import { fitIn } from "./followed-settings.ts";
import { LINES } from "./lines.ts";
import { observe } from "./observe/observe.ts";
import { ownMainNotes } from "./observe/own-main.ts";
import { suiteOf } from "./observe/suite.ts";
import { partsOf } from "./parts/solution-parts.ts";
import { isUntouched } from "./parts/untouched.ts";
import type { Setup } from "./probe/probe.ts";

export async function examiner(rubric: Rubric, instructorMazes: MazeFile[], keep: Keep): Promise<Examiner> {
  const edition = await editionOf(rubric);
  const suite = keep(() => suiteOf(rubric, instructorMazes, edition.symbols));
  return {
    isUntouched: (sources) => isUntouched(partsOf(sources, edition)),
    async judge(bench, build) {
      const { observations, probes } = await observe(bench, build, suite, edition);
      const findings = await judge(LINES, observations, edition, witness(probes, build));
      const attempts = Object.values(ifSeen(observations.searches) ?? {}).flat();
      const [handout] = attempts;
      const ownMain = handout?.done === undefined ? [] : await ownMainNotes(bench, build, handout);
      return {
        findings,
        fit: await fitIn(observations, probes.solve, edition),
        observations,
        mazesRun: attempts.length,
        notes: [
          ...ownMain,
          ...lineEndNotes(ifSeen(observations.setup)),
          ...oddities(attempts.map(({ run }) => run)),
        ],
      };
    },
  };
}

function lineEndNotes(setup: Setup | undefined): Note[] {
  if (!setup?.hasWindowsLineEnds) return [];
  const message = "Maze only reads a file with Windows line ends (CR LF) rightly, so it was given those.";
  return [{ message, ...(setup.parts.readMaze ?? setup.parts.constructMaze)?.place }];
}
