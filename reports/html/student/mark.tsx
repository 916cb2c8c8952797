import type { VNode } from "preact";
import type { GradedLine } from "#grader/model/results";
import { figure, minus } from "../words.ts";

/** What a TA marked a line with. */
export function Mark({ line, stale }: { line: GradedLine; stale: boolean }): VNode | null {
  const { items, decision, deducted, unmarked } = line;
  if (!items || !decision) return unmarked ? <p class="message">Not yet marked.</p> : null;
  const sum = items.reduce((total, { points }) => total + points, 0);
  return (
    <>
      {items.length === 0 && <p class="message">Full marks.</p>}
      {items.map(({ text, points }) => (
        <p class="item">
          <strong>{minus(points)}</strong> <span class="written">{text}</span>
        </p>
      ))}
      {sum - deducted >= 0.01 && <p class="quiet">This line takes off at most {figure(deducted)}.</p>}
      {stale && <p class="quiet">The files have changed since.</p>}
    </>
  );
}
