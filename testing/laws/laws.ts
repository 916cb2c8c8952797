import { expect } from "vitest";
import type { Evidence } from "#grader/model/evidence";
import { baseName } from "#grader/model/file-names";
import type { Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { bytesOf, type SourceFile } from "#grader/model/submission";
import { type Outcome, reproduced } from "../reproduce.ts";

/** What the two laws mean for one assignment. The file beside this one that has its name exports them. */
export interface Laws {
  /** Asserts that all that the evidence calls expected is what the reference does on its maze. */
  expectReference(evidence: Evidence, line: string, rubric: Rubric): void;
  showsFault(outcome: Outcome, evidence: Evidence, line: string, rubric: Rubric): boolean;
}

/** How commands say that they cannot show their fault. */
const CAVEAT = /^# The output (does|may) not show this fault/m;

/** The first law: each expected side equals the reference on its maze. */
export async function expectReferenceSides(grade: Result, rubric: Rubric): Promise<void> {
  const { expectReference } = await lawsOf(rubric);
  for (const { id, evidence } of grade.lines)
    for (const each of evidence) if (each.maze !== undefined) expectReference(each, id, rubric);
}

/** The second law: each set of commands, when run, shows the fault or says that no output can. */
export async function expectCommandsShowFaults(grade: Result, rubric: Rubric): Promise<void> {
  const { showsFault } = await lawsOf(rubric);
  const outcomes = new Map<string, Outcome>();
  for (const { id, evidence } of grade.lines.filter(({ verdict }) => verdict === "fail")) {
    for (const each of evidence.filter(({ reproduce }) => reproduce && !CAVEAT.test(reproduce))) {
      const sources = (id !== "compiles" && grade.repair?.sources) || grade.sources;
      const key = JSON.stringify([each.maze, each.reproduce]);
      if (!outcomes.has(key)) outcomes.set(key, await reproduced(each, asHandedIn(sources)));
      const outcome = outcomes.get(key);
      const isShown =
        id === "compiles"
          ? outcome.failed && !/(cc1plus|g\+\+): .*No such file/.test(outcome.output)
          : !/: error: |ld returned|(cc1plus|g\+\+): /.test(outcome.output) &&
            showsFault(outcome, each, id, rubric);
      const told = [`${id}: ${each.message}`, each.maze, each.reproduce, outcome.output.slice(0, 1500)];
      expect(isShown, told.join("\n")).toBe(true);
    }
  }
}

function asHandedIn(sources: SourceFile[]) {
  return Object.fromEntries(sources.map((file) => [baseName(file.path), bytesOf(file)]));
}

function lawsOf({ assignment }: Rubric): Promise<Laws> {
  return import(`../laws/${assignment}.ts`);
}
