import type { VNode } from "preact";
import { type GradedLine, isBlank, type Result, type Results } from "#grader/model/results";
import { markedLines } from "#grader/model/rubric";
import { twinsIn } from "#grader/model/twins";
import type { ClassControls } from "../controls.ts";
import { count, minus, pageOf, titleOf } from "../words.ts";
import type { Namer } from "./names.ts";

interface Props {
  results: Results;
  named: Namer;
  controls?: ClassControls;
}

/** How far the marking of each line has got, and who has each item. */
export function Marking(props: Props): VNode | null {
  const lines = markedLines(props.results.rubric);
  if (lines.length === 0) return null;
  return (
    <section id="marking">
      <h2>Marking</h2>
      {lines.map((id) => (
        <Line id={id} {...props} />
      ))}
    </section>
  );
}

function Line({ id, results: { rubric, students }, named, controls }: Props & { id: string }): VNode {
  const all = students.filter((grade) => !isBlank(grade));
  const having = (test: (line: GradedLine) => boolean | undefined): Result[] =>
    all.filter(({ lines }) => lines.some((line) => line.id === id && test(line)));
  const marked = having(({ decision }) => decision !== undefined).length;
  const items = rubric.lines[id]?.items ?? {};
  const rows = [
    ...Object.entries(items).map(([item, { text, points }]) => ({
      key: `item-${item}`,
      label: [<strong>{minus(points)}</strong>, " ", text],
      grades: having(({ items }) => items?.some((each) => each.id === item)),
    })),
    {
      key: "full",
      label: "Full marks",
      grades: having(({ verdict, items = [] }) => verdict === "pass" && items.length === 0),
    },
    { key: "left", label: "Not yet marked", grades: having(({ decision }) => decision === undefined) },
  ];
  const meter = (size: number, tone: string): VNode => (
    <span class="meter" aria-hidden="true">
      <span class={tone} style={`width:${((100 * size) / Math.max(1, all.length)).toFixed(1)}%`} />
    </span>
  );
  return (
    <div id={`line-${id}`}>
      <h3>
        {titleOf(rubric, id)}: {marked} of {all.length} marked{" "}
        {controls && <a href={controls.markingOf(id)}>Mark this line</a>}
      </h3>
      {[...twinsIn(items)].map(([item, first]) => (
        <p class="notice wait">
          Two items say “{items[first]?.text}”, at {minus(items[first]?.points ?? 0)} and at{" "}
          {minus(items[item]?.points ?? 0)}. Merge them where the line is marked, in <code>grade review</code>
          .
        </p>
      ))}
      <div class="tallies">
        {rows.map(({ key, label, grades }) => (
          <details class="tally" id={`tally-${id}-${key}`}>
            <summary>
              <span class="title">{label}</span>
              {meter(grades.length, key === "left" ? "pending" : "earned")}
              <strong>{Math.round((100 * grades.length) / Math.max(1, all.length))}%</strong>
              <span class="quiet">{count(grades.length, "student")}</span>
            </summary>
            <div class="group">
              <p class="members">
                {grades.map((grade) => (
                  <a dir="auto" href={`${pageOf(grade)}#line-${id}`}>
                    {named(grade)}
                  </a>
                ))}
              </p>
            </div>
          </details>
        ))}
      </div>
    </div>
  );
}
