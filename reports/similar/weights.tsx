import type { VNode } from "preact";
import { type Details, KINDS, type Kind, type Pair } from "#grader/model/similarity";
import { count, figure } from "../html/words.ts";
import { Quote } from "./quote.tsx";
import { percentOf, signed } from "./words.ts";

const MOST_QUOTES = 6;

const LABELS: Record<Kind, string> = {
  code: "Code, names aside",
  comments: "Words of comments",
  names: "Names",
  strings: "Strings",
  spacing: "Spacing of lines",
  mistakes: "Mistakes",
};

/** What each kind of evidence adds to the pair's points. */
export function Weights({ pair, details }: { pair: Pair; details: Details }): VNode {
  return (
    <table class="weights">
      <thead>
        <tr>
          <th scope="col">Evidence</th>
          <th scope="col">Pieces that both have</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {KINDS.map((kind) => (
          <tr>
            <th scope="row">{LABELS[kind]}</th>
            <td>
              {sharedText(pair, kind)}
              <Quotes quotes={details.quotes[kind]} />
              {kind === "mistakes" && details.mistakes.map(mistakeOf)}
            </td>
            <td>{signed(pair.kinds[kind].points)}</td>
          </tr>
        ))}
        <tr>
          <th scope="row" colSpan={2}>
            In all
          </th>
          <td>
            <strong>{signed(pair.points)}</strong>
          </td>
        </tr>
      </tbody>
    </table>
  );
}

function sharedText({ a, b, kinds }: Pair, kind: Kind): string {
  const { shared, outOf } = kinds[kind];
  const ungraded = [a.mistakes ? [] : "A", b.mistakes ? [] : "B"].flat();
  if (kind === "mistakes" && ungraded.length > 0)
    return `Not compared: ${ungraded.join(" and ")} ${ungraded[1] ? "were" : "was"} not graded.`;
  if (outOf === 0) return "None: at least one of the two has none to compare.";
  return `${figure(shared)} of ${figure(outOf)} (${percentOf(shared, outOf)})`;
}

function Quotes({ quotes }: { quotes: string[] }): VNode | null {
  if (quotes.length === 0) return null;
  return (
    <p>
      {quotes.slice(0, MOST_QUOTES).map((text) => [<Quote text={text} />, " "])}
      {quotes.length > MOST_QUOTES && "and more"}
    </p>
  );
}

function mistakeOf({ title, mistake, others }: Details["mistakes"][number]): VNode {
  return (
    <p>
      On the rubric line “{title}”, the grader found in both: <Quote text={mistake} />.{" "}
      <span class="quiet">
        It found that in {others === 0 ? "no other submission" : count(others, "other submission")}.
      </span>
    </p>
  );
}
