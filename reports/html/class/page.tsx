import type { VNode } from "preact";
import type { Results } from "#grader/model/grade";
import type { ClassControls } from "../controls.ts";
import { renderDocument } from "../document.tsx";
import { Notice } from "../notice.tsx";
import { figure, titleOf } from "../words.ts";
import { suspectLines, type Tally, tallyLines } from "./groups.ts";
import { Histogram } from "./histogram.tsx";
import { Lines } from "./lines.tsx";
import { needsTa } from "./open-items.ts";
import { Roster } from "./roster.tsx";
import { Waiting } from "./waiting.tsx";

export function renderClass(results: Results, controls?: ClassControls): string {
  const { rubric, students } = results;
  const tallies = tallyLines(results);
  return renderDocument({
    title: `${rubric.title}: the class`,
    styles: ["class.css"],
    scripts: ["roster.js"],
    results,
    controls,
    body: (
      <>
        <header class="overview">
          <div>
            <p class="eyebrow">Class report</p>
            <h1>{rubric.title}</h1>
            <Figures results={results} />
          </div>
          <Histogram grades={students} total={rubric.total} />
        </header>
        {results.sandbox === "limits" && (
          <Notice title="Graded without isolation" tone="wait">
            <p>
              This run used <code>--sandbox limits</code>. A student's program could have reached the network
              and other files on the grading machine.
            </p>
          </Notice>
        )}
        <Suspects suspects={suspectLines(tallies, results)} results={results} />
        <Waiting grades={students} />
        <Lines tallies={tallies} results={results} controls={controls} />
        <Roster grades={students} />
        {controls?.panel}
      </>
    ),
  });
}

function Figures({ results: { students } }: { results: Results }): VNode {
  const scores = students.map((grade) => grade.score).sort((a, b) => a - b);
  const middle = scores.slice(Math.floor((scores.length - 1) / 2), Math.floor(scores.length / 2) + 1);
  const mean = (values: number[]): string =>
    values.length === 0
      ? "–"
      : figure(Math.round((10 * values.reduce((a, b) => a + b)) / values.length) / 10);
  const figures = {
    Students: <a href="#students">{figure(students.length)}</a>,
    Median: mean(middle),
    Mean: mean(scores),
    Waiting: <a href="#waiting">{figure(students.filter(needsTa).length)}</a>,
  };
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Suspects({ suspects, results }: { suspects: Tally[]; results: Results }): VNode | null {
  if (suspects.length === 0) return null;
  return (
    <Notice title={`Nearly everyone lost ${suspects.length === 1 ? "this line" : "these lines"}`} tone="wait">
      <p>The rubric or the handout may be at fault. Read a few pages before you release the grades.</p>
      <ul>
        {suspects.map(({ lineId, lost }) => (
          <li>
            <a href={`#line-${lineId}`}>{titleOf(results.rubric, lineId)}</a>: {lost} of{" "}
            {results.students.length}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
