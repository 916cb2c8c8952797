import type { VNode } from "preact";
import { filesKey } from "#grader/model/copy";
import type { Results } from "#grader/model/results";
import { BAR, type Pair, type SimilarityReport, type Work } from "#grader/model/similarity";
import { renderDocument } from "../html/document.tsx";
import { timeOf } from "../html/words.ts";
import { Quote } from "./quote.tsx";
import { SideBySide } from "./side-by-side.tsx";
import { SpreadChart } from "./spread.tsx";
import { Weights } from "./weights.tsx";
import { CAUTION, headerText, pointsOf, SHARED_SOURCE, scopeOf, titleOf, verdictOf } from "./words.ts";

/** One document that holds all about a pair, and names no third student. */
export function pairPage(pair: Pair, report: SimilarityReport, results: Results, date: string): string {
  const { a, b, verdict } = pair;
  const details = pair.details();
  return renderDocument({
    title: `${titleOf(a)} and ${titleOf(b)}: two submissions compared`,
    styles: ["similar.css", "pair.css"],
    scripts: ["pair.js"],
    results,
    body: (
      <>
        <nav>
          <a href="../similar.html">Similar work</a>
          <button type="button" id="print">
            Print
          </button>
        </nav>
        <header class="summary">
          <div>
            <p class="eyebrow">
              {results.rubric.title} · compared on {date}
            </p>
            <h1>
              {verdictOf(pair)}{" "}
              <span class={`tag ${verdict === "flagged" ? "wait" : "info"}`}>{pointsOf(pair)}</span>
            </h1>
            <Party letter="A" work={a} />
            <Party letter="B" work={b} />
            <p>{explanationOf(pair, report)}</p>
          </div>
          <SpreadChart closest={report.closest} marked={pair.points} />
        </header>
        <p class="caution">{CAUTION}</p>
        {pair.headers.map((fact) => (
          <p>
            {headerText(fact)}: <Quote text={fact.quote} />
          </p>
        ))}
        <h2>What they share</h2>
        <Weights pair={pair} details={details} />
        <p class="quiet">
          The grader compared {scopeOf(report)}. A piece is up to seven tokens of code in a row, up to three
          words of a comment in a row, a name, a string, the spacing of a line, or a mistake. Each is counted
          once, out of the submission that has fewer, and those of the starter are left out. The fewer other
          submissions have a piece, the more points it earns; a small group of near copies counts as one
          submission. Code that differs takes points away, and lessens what the rest earns. Points are no
          probability.
        </p>
        <SideBySide pair={pair} rows={details.rows} />
      </>
    ),
  });
}

function explanationOf(pair: Pair, { rings, crowds, tooShort }: SimilarityReport): string {
  const { a, b, verdict } = pair;
  const group = (verdict === "flagged" ? rings : crowds).find((each) => each.includes(a) && each.includes(b));
  return [
    `A pair stands out from ${BAR} points.`,
    pair.isIdentical && "Their code is the same, apart from layout, comments and the order of functions.",
    verdict === "shared-source" && SHARED_SOURCE,
    verdict !== "ordinary" && group && `Such pairs link ${group.length} submissions, these two among them.`,
    verdict === "shared-source" &&
      [a, b].some((work) => tooShort.includes(work)) &&
      "At least one has too little rare code to tell a copy by its code alone.",
    pair.namesEachOther && "Each names the other, as a team would.",
    pair.hasSameId && "Both have the same id. If that is one student, B is their own work.",
  ]
    .filter(Boolean)
    .join(" ");
}

function Party({ letter, work }: { letter: string; work: Work }): VNode {
  const { submittedAt } = work.students[0];
  return (
    <p class="party">
      <strong>
        {letter}: {titleOf(work)}
      </strong>{" "}
      <span class="quiet">
        {submittedAt && `handed in ${timeOf(submittedAt)}, `}files' hash {filesKey(work.sources)}
      </span>
    </p>
  );
}
