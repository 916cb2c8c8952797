import type { VNode } from "preact";
import type { Pair } from "#grader/model/similarity";
import { pageOfPair, sharesOf, signed, titleOf } from "./words.ts";

export function PairTable({ pairs }: { pairs: Pair[] }): VNode {
  return (
    <table class="pairs">
      <thead>
        <tr>
          <th scope="col">Points</th>
          <th scope="col">Pair</th>
          <th scope="col">In both</th>
        </tr>
      </thead>
      <tbody>
        {pairs.map((pair) => (
          <tr>
            <td>
              <strong>{signed(pair.points)}</strong>
            </td>
            <td>
              <a href={pageOfPair(pair)}>
                {titleOf(pair.a)} and {titleOf(pair.b)}
              </a>
              {pair.namesEachOther && <div class="quiet">Each names the other, as a team would.</div>}
            </td>
            <td class="quiet">{sharesOf(pair)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
