import type { VNode } from "preact";
import { filesKey } from "#grader/model/copy";
import type { Results } from "#grader/model/results";
import type { Pair, SimilarityReport, Work } from "#grader/model/similarity";
import { renderDocument } from "../html/document.tsx";
import { timeOf } from "../html/words.ts";
import { Facts } from "./facts.tsx";
import { SideBySide } from "./side-by-side.tsx";
import { SpreadChart } from "./spread.tsx";
import { CAUTION, REASONS, scopeOf, titleOf, verdictOf } from "./words.ts";

/** One document that holds all about a pair, and names no third student. */
export function pairPage(pair: Pair, report: SimilarityReport, results: Results): string {
  const { a, b, similarity, reason } = pair;
  const ring = reason && report.rings.find((each) => each.includes(a));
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
            <p class="eyebrow">{results.rubric.title} · two submissions compared</p>
            <h1>
              {similarity}% alike <span class={`tag ${reason ? "wait" : "info"}`}>{verdictOf(pair)}</span>
            </h1>
            <Party letter="A" work={a} />
            <Party letter="B" work={b} />
            <p>
              {explanationOf(pair)}
              {ring && ` They belong to a group of ${ring.length} that are alike.`}
            </p>
          </div>
          <SpreadChart spread={report.spread} marked={similarity} />
        </header>
        <p class="caution">{CAUTION}</p>
        <h2>Beside the figure</h2>
        <Facts facts={pair.facts} />
        <h2>How the figure was made</h2>
        <p>
          The grader compared {scopeOf(report)}. It sets names, comments, layout and the order of functions
          aside. The figure is the share of the shorter submission's own code that the other has too. The
          starter never counts. Code that many write alike counts only where the code is identical or the
          comments or names match as well.
        </p>
        <SideBySide pair={pair} />
      </>
    ),
  });
}

function explanationOf({ reason, isTooShort }: Pair): string {
  if (reason) return REASONS[reason].says;
  return isTooShort
    ? "At least one of the two has too little code of its own for the figure to say anything."
    : "Independent work can be this alike.";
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
