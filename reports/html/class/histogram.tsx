import type { VNode } from "preact";
import { isWaiting, type Result } from "#grader/model/results";
import { count, figure } from "../words.ts";

/** Tenths of the total, and full marks on their own. Scores that may still rise are hatched. */
export function Histogram({ grades, total }: { grades: Result[]; total: number }): VNode {
  const bins = Array.from({ length: 11 }, (_, tenth) => {
    const inside = grades.filter(
      (grade) => Math.min(10, Math.floor((grade.score * 10) / total + 1e-9)) === tenth,
    );
    return { from: (tenth * total) / 10, all: inside.length, waiting: inside.filter(isWaiting).length };
  });
  const tallest = Math.max(1, ...bins.map((bin) => bin.all));
  const height = (students: number): string => `height:${((7 * students) / tallest).toFixed(2)}rem`;
  return (
    <figure class="histogram">
      <ol>
        {bins.map(({ from, all, waiting }) => (
          <li>
            <span role="img" aria-label={`${count(all, "student")}, ${waiting} not final`}>
              {all > 0 && all}
              <span class="pending" style={height(waiting)} />
              <span class="earned" style={height(all - waiting)} />
            </span>
            {`${figure(from)}${from < total ? "+" : ""}`}
          </li>
        ))}
      </ol>
      <figcaption class="quiet">
        Graded work by score.{grades.some(isWaiting) && " Hatched scores wait for a TA and may change."}
      </figcaption>
    </figure>
  );
}
