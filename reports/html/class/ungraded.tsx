import type { VNode } from "preact";
import { isGraded, isWaiting, type Result } from "#grader/model/results";
import { pageOf } from "../words.ts";
import type { Namer } from "./names.ts";

const NEXT_STEPS: Record<string, string> = {
  ambiguous: "Choose the files on their page, in grade review.",
  "other-assignment": "Ask for the right files, and supply them on their page or grade them as an extension.",
  "too-large": "Take the C++ files out of it, and supply them on their page in grade review.",
  "grader-fault": "Run grade doctor, then grade again.",
};

/** Each submission whose score says nothing of the student's work, with its cause and what to do. */
export function Ungraded({ grades, named }: { grades: Result[]; named: Namer }): VNode | null {
  const ungraded = grades.filter((grade) => !isGraded(grade));
  if (ungraded.length === 0) return null;
  return (
    <section id="ungraded">
      <h2>Could not be graded</h2>
      <ul class="queue">
        {ungraded.map((grade) => (
          <li>
            <a dir="auto" href={pageOf(grade)}>
              {named(grade)}
            </a>
            <span>
              {grade.lines[0]?.evidence[0]?.message ?? grade.problem?.message}{" "}
              <strong>{nextStepOf(grade)}</strong>
            </span>
            <span class="quiet">{isWaiting(grade) ? "waits" : "scores 0"}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

function nextStepOf({ unjudged, problem, chosen }: Result): string {
  if (unjudged) return "Run grade or grade review on a machine with a compiler.";
  if (!problem || chosen) return "If the wrong files were handed in, grade the right ones as an extension.";
  return (
    NEXT_STEPS[problem.kind] ??
    "Open it yourself or ask for the files, and supply them on their page in grade review."
  );
}
