import type { VNode } from "preact";
import type { GradedLine } from "#grader/model/results";
import type { RubricLine } from "#grader/model/rubric";
import { EvidenceView } from "../evidence/evidence.tsx";
import { fileOf } from "../source/shown-files.ts";
import { count, figure, minus, titleOf } from "../words.ts";
import { Mark } from "./mark.tsx";
import { type Card, headingOf } from "./sort-lines.ts";
import type { View } from "./view.ts";

const SHOWN_AT_ONCE = 6;
const FOUND = { pass: "passed it", fail: "failed it", review: "could not judge it", skipped: "left it out" };

export function CardView({ card, view }: { card: Card; view: View }): VNode {
  const { lines, ruling } = card;
  const [first] = lines;
  const rule = lines.length === 1 ? view.rubric.lines[first.id] : undefined;
  const hint = rule?.hint && first.verdict === "fail" && (
    <p class="hint">
      <strong>Hint</strong> {rule.hint}
    </p>
  );
  const alone = first.evidence.length === 1;
  const evidence = first.evidence.map((each) => (
    <EvidenceView evidence={each} file={fileOf(view.files, each, first.id)} brief={first.evidence.length > 2}>
      {alone && hint}
    </EvidenceView>
  ));
  const atOnce =
    first.verdict === "pass" ? 0 : evidence.length > SHOWN_AT_ONCE + 1 ? SHOWN_AT_ONCE : Infinity;
  return (
    <article
      class={`card ${toneOf(card)}`}
      id={`line-${first.id}`}
      data-open={first.verdict === "review" && !first.unmarked ? "" : undefined}
    >
      <header>
        <Points card={card} view={view} />
        <h3>{headingOf(card, view.rubric)}</h3>
        {rule && <code class="line-id">{first.id}</code>}
      </header>
      {ruling && (
        <p class="ruling">
          <strong>A TA {ruling.verdict === "pass" ? "passed" : "failed"} this</strong>
          {first.found !== ruling.verdict && !rule?.by && ` (the grader ${FOUND[first.found]})`}
          {ruling.reason ? `: ${ruling.reason}` : "."}
          {card.stale && <em> The files have changed since.</em>}
        </p>
      )}
      {rule?.by && !ruling && <Mark line={first} stale={card.stale} />}
      {evidence.slice(0, atOnce)}
      {evidence.length > atOnce && (
        <details class="printed">
          <summary>{atOnce === 0 ? "What the grader saw" : `${evidence.length - atOnce} more`}</summary>
          {evidence.slice(atOnce)}
        </details>
      )}
      {!alone && hint}
      {rule && !ruling && <HowCharged line={first} rule={rule} />}
      {lines.length > 1 && <Covered lines={lines} view={view} />}
      {view.controls?.forLines(lines)}
    </article>
  );
}

export function toneOf({ lines: [{ verdict }], deducted }: Card): string {
  if (verdict === "review") return "wait";
  if (verdict === "pass") return "good";
  return deducted > 0 ? "bad" : "info";
}

/** A card's lines may add up to more than the total, or than can come back. The figure is capped at that. */
export function Points({ card, view }: { card: Card; view: View }): VNode {
  const { id, verdict } = card.lines[0];
  const cap = view.rubric.lines[id]?.cap;
  if (verdict === "fail" && card.deducted === 0 && cap !== undefined && !card.ruling)
    return <span class="points bad">≤{cap}</span>;
  const points = Math.min(card.deducted, verdict === "review" ? view.grade.open : view.rubric.total);
  const label =
    verdict === "pass" && points === 0 ? "✓" : verdict === "review" ? `${figure(points)}?` : minus(points);
  return <span class={`points ${toneOf(card)}`}>{label}</span>;
}

function HowCharged({ line, rule }: { line: GradedLine; rule: RubricLine }): VNode | null {
  if (line.verdict !== "fail") return null;
  if (rule.cap !== undefined)
    return <p class="quiet">Failing this line holds the score to at most {rule.cap}.</p>;
  if (rule.upTo === undefined || line.count === undefined) return null;
  return (
    <p class="quiet">
      {line.count} found, at {count(rule.points, "point")} each, up to {rule.upTo}.
    </p>
  );
}

function Covered({ lines, view }: { lines: GradedLine[]; view: View }): VNode {
  return (
    <details class="printed" open={lines.length <= SHOWN_AT_ONCE && !view.controls}>
      <summary>The lines</summary>
      <ul class="covered">
        {lines.map((line, index) => (
          <li id={index > 0 ? `line-${line.id}` : undefined}>
            {titleOf(view.rubric, line.id)}
            {line.deducted > 0 && <span class="quiet"> ({figure(line.deducted)})</span>}
          </li>
        ))}
      </ul>
    </details>
  );
}
