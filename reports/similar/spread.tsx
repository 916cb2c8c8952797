import type { VNode } from "preact";
import { BAR } from "#grader/model/similarity";
import { count, figure } from "../html/words.ts";

/** Where each bar starts, but the first. */
const STEPS = [10, 25, BAR, 100, 200, 400];

/** The class by the points of each submission's closest pair. `marked` is one pair's points. */
export function SpreadChart({ closest, marked }: { closest: number[]; marked?: number }): VNode {
  const binOf = (points: number): number => STEPS.filter((step) => points >= step).length;
  const bins = [`under ${STEPS[0]}`, ...STEPS.map((step) => `${step}+`)].map((label, at) => ({
    label,
    size: closest.filter((points) => binOf(points) === at).length,
    isMarked: marked !== undefined && binOf(marked) === at,
  }));
  const tallest = Math.max(1, ...bins.map(({ size }) => size));
  return (
    <figure class="spread">
      <ol>
        {bins.map(({ label, size, isMarked }) => (
          <li class={isMarked ? "marked" : undefined}>
            {isMarked && <strong>this pair</strong>}
            {size > 0 && <span>{figure(size)}</span>}
            <span class="bar" style={`height:${((5 * size) / tallest).toFixed(2)}rem`} />
            {label}
          </li>
        ))}
      </ol>
      <figcaption class="quiet">
        {count(closest.length, "submission")} of the class, by the points of the closest pair that each is in.
      </figcaption>
    </figure>
  );
}
