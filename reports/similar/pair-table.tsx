import type { VNode } from "preact";
import type { Pair } from "#grader/model/similarity";
import { FACT_LABELS, pageOfPair, titleOf, verdictOf } from "./words.ts";

export function PairTable({ pairs }: { pairs: Pair[] }): VNode {
  return (
    <table class="pairs">
      <thead>
        <tr>
          <th scope="col">Likeness</th>
          <th scope="col">Pair</th>
          <th scope="col">Beside the figure</th>
        </tr>
      </thead>
      <tbody>
        {pairs.map((pair) => (
          <tr>
            <td>
              <strong>{pair.similarity}%</strong>{" "}
              <span class={`tag ${pair.reason ? "wait" : "info"}`}>{verdictOf(pair)}</span>
            </td>
            <td>
              <a href={pageOfPair(pair)}>
                {titleOf(pair.a)} and {titleOf(pair.b)}
              </a>
            </td>
            <td class="quiet">{[...new Set(pair.facts.map(({ kind }) => FACT_LABELS[kind]))].join(" · ")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
