import type { VNode } from "preact";
import type { ListedLine, Pair, Side } from "#grader/model/similarity";
import { titleOf } from "./words.ts";

const MOST_LINES = 3000;

export function SideBySide({ pair }: { pair: Pair }): VNode {
  const [left, right] = pair.sides();
  return (
    <section class="both">
      <h2>Side by side</h2>
      <p class="legend quiet">
        <span class="rare">matches, and is rare</span> <span class="common">matches, as many write it</span>{" "}
        <span class="comment">same words</span> <span class="starter">starter</span> A match has the same
        number on both sides.
      </p>
      <div class="panes">
        <Pane side={left} other={right} title={`A: ${titleOf(pair.a)}`} letters={["a", "b"]} />
        <Pane side={right} other={left} title={`B: ${titleOf(pair.b)}`} letters={["b", "a"]} />
      </div>
    </section>
  );
}

interface Props {
  side: Side;
  other: Side;
  title: string;
  /** Of this side and of the other, for the links between them. */
  letters: [string, string];
}

function Pane({ side, other, title, letters: [own, opposite] }: Props): VNode {
  // A match with less than a line on one side has nothing to link to there.
  const unlinked = new Set(
    other.flatMap(({ lines }) => lines.slice(0, MOST_LINES).flatMap(({ match }) => match ?? [])),
  );
  const row = ({ text, kind, match }: ListedLine, at: number): VNode => (
    <div class={kind} data-n={at + 1} data-match={match}>
      {match !== undefined && unlinked.delete(match) && (
        <a
          id={`${own}${match}`}
          href={`#${opposite}${match}`}
          aria-label={`Match ${match} on the other side`}
        >
          {match}
        </a>
      )}
      {text}
    </div>
  );
  const rank = ({ isGiven, lines }: Side[number]): number =>
    isGiven ? 2 : Number(!lines.some(({ match }) => match));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="pane" tabIndex={0} aria-label={title}>
      <h3>{title}</h3>
      {side
        .toSorted((a, b) => rank(a) - rank(b))
        .map(({ name, isGiven, lines }) => (
          <>
            <h4>
              {name} {isGiven && <span class="quiet">comes with the starter, and does not count</span>}
            </h4>
            <div class="lines">{lines.slice(0, MOST_LINES).map(row)}</div>
            {lines.length > MOST_LINES && (
              <p>The rest of this file is too long to show. All of it was compared.</p>
            )}
          </>
        ))}
    </section>
  );
}
