import type { VNode } from "preact";
import type { Spread } from "#grader/model/similarity";
import { count, figure } from "../html/words.ts";

/** All pairs by tenths of likeness, with identical ones on their own. `marked` is one pair's percentage. */
export function SpreadChart({ spread, marked }: { spread: Spread; marked?: number }): VNode {
  const { counts, median, highestOrdinary } = spread;
  const sum = (values: number[]): number => values.reduce((total, each) => total + each, 0);
  const bins = Array.from({ length: 11 }, (_, tenth) => sum(counts.slice(10 * tenth, 10 * tenth + 10)));
  // On a plain scale, one pair among thousands would not show.
  const height = (pairs: number): string =>
    `height:${((5 * Math.log1p(pairs)) / Math.log1p(Math.max(1, ...bins))).toFixed(2)}rem`;
  return (
    <figure class="spread">
      <ol>
        {bins.map((pairs, tenth) => {
          const isMarked = marked !== undefined && Math.floor(marked / 10) === tenth;
          return (
            <li class={isMarked ? "marked" : undefined}>
              {isMarked && <strong>this pair</strong>}
              {pairs > 0 && <span>{figure(pairs)}</span>}
              <span class="bar" style={height(pairs)} />
              {10 * tenth}%
            </li>
          );
        })}
      </ol>
      <figcaption class="quiet">
        {count(sum(bins), "pair")} by likeness, on a logarithmic scale. The middle one is at {median}%
        {highestOrdinary !== undefined && `, and the closest that does not stand out at ${highestOrdinary}%`}.
      </figcaption>
    </figure>
  );
}
