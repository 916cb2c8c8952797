import { ifSeen } from "#grader/judging/check";
import type { Examiner } from "#grader/judging/examiner";
import { judge } from "#grader/judging/judge";
import type { Rubric } from "#grader/model/rubric";
import { oddities } from "#grader/sandbox/explain";
import type { MazeFile } from "../../model/results.ts";
import type { Keep } from "../assignment.ts";
import { fitOf } from "../shared/fit.ts";
import { isStub } from "../shared/stub.ts";
import { editionOf, stockEditionOf } from "./edition.ts";
import { witnessOf } from "./evidence/witness.ts";
import { followedSettings, settingsOf } from "./followed-settings.ts";
import { LINES } from "./lines.ts";
import { observe } from "./observe/observe.ts";
import { partsOf } from "./parts/solution-parts.ts";
import { suiteOf } from "./suite.ts";

export async function examiner(rubric: Rubric, instructorMazes: MazeFile[], keep: Keep): Promise<Examiner> {
  const edition = await editionOf(rubric);
  const [own, stock] = [settingsOf(edition), settingsOf(await stockEditionOf(rubric))];
  const suite = keep(() => suiteOf(rubric, instructorMazes, edition.rules));
  return {
    isUntouched(sources) {
      const { graph } = partsOf(sources, edition);
      return graph.definitions.every(
        (each) =>
          isStub(each, graph) && each.body.all("call_expression", "assignment_expression").length === 0,
      );
    },

    async judge(bench, build, submission) {
      const observing = await observe(bench, build, submission, suite, edition);
      const { observations, alone } = observing;
      const runs = ifSeen(observations.program)?.runs ?? [];
      return {
        findings: await judge(LINES, observations, edition, witnessOf(observing, bench, build, edition)),
        observations,
        mazesRun: Math.max(alone?.constructions.length ?? 0, alone?.flags.all.length ?? 0, runs.length),
        notes: oddities(runs.map(({ run }) => run)),
        fit: fitOf(followedSettings(observing, edition), own, stock),
      };
    },
  };
}
