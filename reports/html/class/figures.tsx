import type { VNode } from "preact";
import { isGraded, isWaiting, type Result } from "#grader/model/results";
import { count, figure } from "../words.ts";

export function Figures({ grades }: { grades: Result[] }): VNode {
  const graded = grades.filter(isGraded);
  const scores = graded.map((grade) => grade.score).sort((a, b) => a - b);
  const middle = scores.slice(Math.floor((scores.length - 1) / 2), Math.floor(scores.length / 2) + 1);
  const figures = {
    Students: <a href="#students">{figure(grades.length)}</a>,
    Waiting: <a href="#waiting">{figure(grades.filter(isWaiting).length)}</a>,
    Median: meanOf(middle),
    Mean: meanOf(scores),
    Lowest: scores.slice(0, 1).map(figure)[0] ?? "–",
    Highest: scores.slice(-1).map(figure)[0] ?? "–",
  };
  const [left, open] = [grades.length - graded.length, graded.filter(isWaiting).length];
  return (
    <>
      <dl class="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet basis">
        Scores and shares are of the {count(graded.length, "graded submission")}
        {open > 0 && `, ${open} of them not final`}.{" "}
        {left > 0 && <a href="#ungraded">{left} more could not be graded.</a>}
      </p>
    </>
  );
}

function meanOf(values: number[]): string {
  return values.length === 0
    ? "–"
    : figure(Math.round((10 * values.reduce((a, b) => a + b)) / values.length) / 10);
}
