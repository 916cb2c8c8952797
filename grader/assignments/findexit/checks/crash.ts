import { explainCrash } from "#grader/sandbox/explain";
import { mazeText } from "#reference/findexit/maze";
import { canonicalOutput } from "#reference/findexit/output";
import { excerpt } from "../../shared/excerpt.ts";
import { check } from "./check.ts";

export const crash = check({
  needs: ["crashes", "program"],
  runs: true,
  *judge({ crashes, program }, { limits, wording }) {
    for (const { maze, run } of crashes.confirmed) {
      const { mistake, did } = explainCrash(run, limits);
      yield {
        mistake,
        message: `On this legal maze the program ${did}.`,
        expected: canonicalOutput(maze, wording),
        // How far a program gets before it is stopped depends on the host, so only the start is kept.
        actual: excerpt(run.output, run.limit ? 400 : undefined),
        log: run.limit ? undefined : excerpt(run.errors, 2000).replace(/^program-\d+: /gm, "") || undefined,
        on: { maze, seenIn: "crashes", died: run },
      };
    }
    const odd = program.runs.find(({ run }) => run.exitCode !== 0);
    if (odd && crashes.confirmed.length === 0) {
      const message = `The program ends with exit status ${odd.run.exitCode}, not 0.`;
      yield { note: { message, maze: mazeText(odd.maze), strict: "exit-status" } };
    }
  },
});
