import { type Finding, type Findings, fail, pass, review } from "#grader/model/finding";
import { crashed } from "#grader/sandbox/protocol";
import { mazeText } from "#reference/findexit/maze";
import { canonicalOutput, type Wording } from "#reference/findexit/output";
import { excerpt } from "../shared/excerpt.ts";
import { SEARCH_LINES } from "./judge-search.ts";
import type { ProgramRun } from "./program.ts";
import { agreesWithReference, gistOf } from "./read-output.ts";
import type { Settings } from "./settings.ts";

const DRIVER_LINES = [
  "input-filename",
  "opens-file",
  "instantiates-maze",
  "invokes-findexit",
  "outcome-message",
];
export const RUN_LINES = [
  "constructor-builds-maze",
  ...SEARCH_LINES,
  "print-output",
  ...DRIVER_LINES,
  "crash",
];

/** Right output on every maze proves these lines, even where the trace could not. */
const SHOWN_BY_OUTPUT = [
  "walls",
  "visited",
  "order",
  "print-placement",
  "termination",
  "found-flag",
  "print-output",
  "outcome-message",
];

/** Holds the trace's findings against what the real program printed. */
export function judgeOutput(
  findings: Findings,
  runs: ProgramRun[],
  tracedRuns: ProgramRun[],
  { wording, comparison }: Settings,
  copiesFlag: boolean,
): Findings {
  const result = { ...findings };
  const wrong = runs.find(({ maze, run }) => crashed(run) || !agreesWithReference(run.output, maze, wording));
  for (const id of SHOWN_BY_OUTPUT.filter((each) => !findings[each] && runs.length > 0)) {
    result[id] = wrong
      ? review(
          "The trace shows nothing of this part, and the program's output is not the expected one.",
          diffOf(wrong, wording),
        )
      : pass();
  }
  for (const id of SEARCH_LINES) if (result[id]) result[id] = withOutput(result[id], runs, wording);
  // Look-ahead leaves no trace in the output, so it explains no difference.
  const isExplained = RUN_LINES.some(
    (id) => id !== "look-ahead" && result[id] && result[id].verdict !== "pass",
  );
  // A flag passed by value was mended in the traced copy, so the two are bound to differ.
  if (isExplained || copiesFlag) return result;

  const outputs = new Map(runs.map(({ maze, run }) => [mazeText(maze), run.output]));
  const unlike = tracedRuns.find(({ maze, run }) => {
    const plain = outputs.get(mazeText(maze)) ?? run.output;
    return plain !== run.output && gistOf(plain, maze, wording) !== gistOf(run.output, maze, wording);
  });
  if (unlike) {
    const why =
      "The program behaves differently when it is watched, as when a variable is never initialised.";
    const seen = {
      maze: mazeText(unlike.maze),
      expected: excerpt(outputs.get(mazeText(unlike.maze)) ?? ""),
      actual: excerpt(unlike.run.output),
    };
    for (const id of SEARCH_LINES.filter((each) => result[each]?.verdict === "pass"))
      result[id] = review(why, seen);
  } else if (wrong) {
    result["print-output"] = review(
      "Each part works on its own, yet the whole program's output is not the expected one.",
      diffOf(wrong, wording),
    );
  } else if (comparison === "exact") {
    const inexact = runs.find(({ maze, run }) => run.output !== canonicalOutput(maze, wording));
    const message = "The output differs from the sample's wording or spacing.";
    if (inexact)
      result["print-output"] = fail({
        mistake: "differs from the sample",
        message,
        ...diffOf(inexact, wording),
      });
  }
  return result;
}

function diffOf(
  { maze, run }: ProgramRun,
  wording: Wording,
): { maze: string; expected: string; actual: string } {
  return {
    maze: mazeText(maze),
    expected: canonicalOutput(maze, wording),
    actual: excerpt(run.output, run.limit ? 400 : undefined),
  };
}

/** Where the real output shows a slip, it replaces the list of moves, since a student can repeat it. */
function withOutput(finding: Finding, runs: ProgramRun[], wording: Wording): Finding {
  const [evidence] = finding.evidence;
  const seen = finding.verdict === "fail" && runs.find(({ maze }) => mazeText(maze) === evidence?.maze);
  if (!evidence || !seen || crashed(seen.run) || agreesWithReference(seen.run.output, seen.maze, wording))
    return finding;
  return { ...finding, evidence: [{ ...evidence, ...diffOf(seen, wording) }] };
}
