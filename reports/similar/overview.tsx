import type { VNode } from "preact";
import type { Results } from "#grader/model/results";
import type { HeaderFact, SimilarityReport, Work } from "#grader/model/similarity";
import { renderDocument } from "../html/document.tsx";
import { Notice } from "../html/notice.tsx";
import { count } from "../html/words.ts";
import { Quote } from "./facts.tsx";
import { PairTable } from "./pair-table.tsx";
import { SpreadChart } from "./spread.tsx";
import { CAUTION, crowdText, flaggedText, scopeOf, titleOf } from "./words.ts";

export function overviewPage(report: SimilarityReport, results: Results): string {
  const { crowds, tooShort, notes } = report;
  const ordinary = report.pairs.filter(({ reason }) => !reason);
  return renderDocument({
    title: `${results.rubric.title}: similar work`,
    styles: ["similar.css"],
    scripts: [],
    results,
    body: (
      <>
        <nav>
          <a href="index.html">Class report</a> · <a href="similar.csv">similar.csv</a>
        </nav>
        <header class="summary">
          <div>
            <p class="eyebrow">Similar work · for staff alone</p>
            <h1>{flaggedText(report.flaggedCount)}</h1>
            <p>
              {results.rubric.title}: compared {scopeOf(report)}. The starter and what many write alike count
              for nothing. No score is changed.
            </p>
          </div>
          <SpreadChart spread={report.spread} />
        </header>
        <p class="caution">{CAUTION}</p>
        {crowds.map((crowd) => (
          <Notice title="Much of the class is alike" tone="wait">
            <p>{crowdText(crowd)}</p>
            <Names works={crowd} />
          </Notice>
        ))}
        <Flagged report={report} />
        <Headers facts={report.headers} />
        {tooShort.length > 0 && (
          <section>
            <h2>Too short to tell</h2>
            <p>
              These have too little code that is not the starter or the usual solution. A copy with other
              names and comments would look like independent work, so the lack of a flag says nothing about
              them.
            </p>
            <Names works={tooShort} />
          </section>
        )}
        {ordinary.length > 0 && (
          <section>
            <h2>For scale: the closest pairs that do not stand out</h2>
            <PairTable pairs={ordinary} />
          </section>
        )}
        {notes.map((note) => (
          <p class="quiet">{note}</p>
        ))}
      </>
    ),
  });
}

function Flagged({ report: { pairs, rings, flaggedCount } }: { report: SimilarityReport }): VNode {
  const flagged = pairs.filter(({ reason }) => reason);
  const alone = flagged.filter(({ a }) => !rings.some((ring) => ring.includes(a)));
  return (
    <>
      {rings.map((ring) => (
        <section>
          <h2>A group of {ring.length}</h2>
          <Names works={ring} />
          <PairTable pairs={flagged.filter(({ a }) => ring.includes(a))} />
        </section>
      ))}
      {alone.length > 0 && (
        <section>
          <h2>{rings.length > 0 ? "Other pairs that stand out" : "Pairs that stand out"}</h2>
          <PairTable pairs={alone} />
        </section>
      )}
      {flaggedCount > flagged.length && (
        <p class="quiet">
          Not listed: {count(flaggedCount - flagged.length, "more pair")} among these submissions, each of
          which is shown with its closest.
        </p>
      )}
    </>
  );
}

function Headers({ facts }: { facts: HeaderFact[] }): VNode | null {
  if (facts.length === 0) return null;
  return (
    <section>
      <h2>Header comments</h2>
      <p>A name may be a credit, and a date a slip or part of a template.</p>
      <ul>
        {facts.map((fact) => (
          <li>
            {titleOf(fact.work)}:{" "}
            {fact.kind === "date" ? "a date far from the class's" : `the name of ${titleOf(fact.named)}`}, in{" "}
            <Quote text={fact.quote} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Names({ works }: { works: Work[] }): VNode {
  return <p class="quiet">{works.map(titleOf).join(" · ")}</p>;
}
