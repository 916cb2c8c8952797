import type { ComponentChildren, VNode } from "preact";
import type { Results } from "#grader/model/results";
import { BAR, type Pair, type SimilarityReport, type Work } from "#grader/model/similarity";
import { renderDocument } from "../html/document.tsx";
import { count } from "../html/words.ts";
import { PairTable } from "./pair-table.tsx";
import { Quote } from "./quote.tsx";
import { SpreadChart } from "./spread.tsx";
import { CAUTION, flaggedText, headerText, SHARED_SOURCE, scopeOf, titleOf } from "./words.ts";

export function overviewPage(report: SimilarityReport, results: Results, date: string): string {
  const { counts, rings, crowds, tooShort, headers, notes } = report;
  const withVerdict = (wanted: Pair["verdict"]): Pair[] =>
    report.pairs.filter(({ verdict }) => verdict === wanted);
  const [flagged, alike] = [withVerdict("flagged"), withVerdict("shared-source")];
  const ringOf = new Map(rings.flatMap((ring) => ring.map((work) => [work, ring])));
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
            <h1>{flaggedText(counts.flagged)}</h1>
            <p>
              {results.rubric.title}: compared {scopeOf(report)}, on {date}. What two have in common earns
              points by how rare it is, and they stand out from {BAR}. No score is changed.
            </p>
          </div>
          <SpreadChart closest={report.closest} />
        </header>
        <p class="caution">{CAUTION}</p>
        <Pairs title="Pairs that stand out" pairs={flagged.filter(({ a }) => !ringOf.has(a))} />
        {rings.map((ring) => (
          <Pairs
            title={`A group of ${ring.length} that stands out`}
            pairs={flagged.filter(({ a }) => ringOf.get(a) === ring)}
          >
            <Names works={ring} />
          </Pairs>
        ))}
        {counts.flagged > flagged.length && (
          <p class="quiet">
            Not listed: {count(counts.flagged - flagged.length, "more pair")} among these submissions, each of
            which is shown with its closest.
          </p>
        )}
        <Pairs title="Alike, but it could be a shared source" pairs={alike}>
          <p>
            {SHARED_SOURCE} {counts["shared-source"] > alike.length && "Only the closest pairs are listed."}
          </p>
          {crowds.map((crowd) => (
            <Names works={crowd}>Such pairs link these {crowd.length}: </Names>
          ))}
        </Pairs>
        {headers.length > 0 && (
          <section>
            <h2>Header comments</h2>
            <p>A name may be a credit, and a date a slip or part of a template. They do not flag a pair.</p>
            <ul>
              {headers.map((fact) => (
                <li>
                  {headerText(fact)}: <Quote text={fact.quote} />
                </li>
              ))}
            </ul>
          </section>
        )}
        {tooShort.length > 0 && (
          <section>
            <h2>Too short to tell by the code alone</h2>
            <p>
              These have so little rare code that a copy would stand out only if it also kept enough of their
              comments, names, strings, spacing or mistakes.
            </p>
            <Names works={tooShort} />
          </section>
        )}
        <Pairs title="For scale: the closest of the other pairs" pairs={withVerdict("ordinary")} />
        {notes.map((note) => (
          <p class="quiet">{note}</p>
        ))}
      </>
    ),
  });
}

function Pairs({
  title,
  pairs,
  children,
}: {
  title: string;
  pairs: Pair[];
  children?: ComponentChildren;
}): VNode | null {
  if (pairs.length === 0) return null;
  return (
    <section>
      <h2>{title}</h2>
      {children}
      <PairTable pairs={pairs} />
    </section>
  );
}

function Names({ works, children }: { works: Work[]; children?: ComponentChildren }): VNode {
  return (
    <p class="quiet">
      {children}
      {works.map(titleOf).join(" · ")}
    </p>
  );
}
