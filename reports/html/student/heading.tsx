import type { VNode } from "preact";
import { isWaiting, type Result } from "#grader/model/results";
import { count, figure, nameOf, timeOf } from "../words.ts";
import type { View } from "./view.ts";

export function Heading({ view }: { view: View }): VNode {
  const { grade, rubric } = view;
  const facts = [
    nameOf(grade) !== grade.id && <bdi>{grade.id}</bdi>,
    grade.submittedAt && `Handed in ${timeOf(grade.submittedAt)}`,
    ...(grade.earlier ?? []).map(({ score }) => `Replaces earlier work, which scored ${figure(score)}`),
    grade.late && <span class="tag wait">Late</span>,
    grade.mazesRun > 0 && `${whatRan(grade)} on ${count(grade.mazesRun, rubric.files ? "input" : "maze")}`,
  ].filter(Boolean);
  // To its student, flawless work must not look as if it had lost what is not yet marked.
  const unmarked = view.controls ? 0 : (grade.unmarked ?? 0);
  const width = (points: number): string => `width:${((100 * points) / rubric.total).toFixed(1)}%`;
  return (
    <header class="heading">
      <div>
        <p class="eyebrow">{rubric.title}</p>
        <h1>
          <bdi>{nameOf(grade)}</bdi>
        </h1>
        <p class="facts">
          {facts.map((fact) => (
            <span>{fact}</span>
          ))}
        </p>
      </div>
      <p class="score">
        <strong>{figure(grade.score)}</strong> / {figure(rubric.total - unmarked)}
        {isWaiting(grade) && <span class="tag wait">Not final</span>}
      </p>
      <div class="meter" aria-hidden="true">
        <span class="earned" style={width(grade.score)} />
        <span class="pending" style={width(grade.open)} />
      </div>
      <p class="outcome">{outcomeOf(view)}</p>
    </header>
  );
}

function whatRan({ lines, repair }: Result): string {
  if (repair && !repair.stillFails)
    return repair.by === "ta" ? "A TA's copy was run" : "The mended copy was run";
  const builds = lines.every(({ id, found }) => id !== "compiles" || found === "pass");
  return builds ? "Run" : "The parts that build were run";
}

function outcomeOf({ grade, rubric, sorted }: View): string {
  const all = grade.lines.length;
  const passed = grade.lines.filter((line) => line.verdict === "pass").length;
  if (isWaiting(grade)) {
    const waiting = grade.lines.filter((line) => line.verdict === "review").length;
    if (waiting === 0) return "A TA has yet to check whether earlier decisions apply to these files.";
    const best = grade.open > 0 ? ` The score could rise to ${figure(grade.score + grade.open)}.` : "";
    return `A TA has yet to look at ${waiting} of the ${all} rubric lines.${best}`;
  }
  if (grade.score >= rubric.total && sorted.lost.length === 0) return "Full marks. Well done!";
  if (passed === 0) return "No rubric line passed.";
  const deducted = grade.lines.reduce((sum, line) => sum + line.deducted, 0);
  const floor = deducted > rubric.total ? " A score never falls below 0." : "";
  return `${passed} of the ${all} rubric lines passed.${floor}`;
}
