import type { VNode } from "preact";
import { type Grade, hasStale, isGraded, isWaiting } from "#grader/model/grade";
import { count, pageOf } from "../words.ts";
import type { Namer } from "./names.ts";

const SHOWN_AT_ONCE = 8;

export function Waiting({ grades, named }: { grades: Grade[]; named: Namer }): VNode {
  const items = grades.filter(isWaiting).map((grade) => (
    <li>
      <a dir="auto" href={`${pageOf(grade)}#open`}>
        {named(grade)}
      </a>
      <span>{reasonOf(grade)}</span>
      <span class="quiet">{grade.open > 0 && `${count(grade.open, "point")} open`}</span>
    </li>
  ));
  return (
    <section id="waiting">
      <h2>Waiting for a TA</h2>
      {items.length === 0 ? (
        <p>Nothing. Every score is final.</p>
      ) : (
        <ul class="queue">{items.slice(0, SHOWN_AT_ONCE)}</ul>
      )}
      {items.length > SHOWN_AT_ONCE && (
        <details class="printed" id="more-waiting">
          <summary>{items.length - SHOWN_AT_ONCE} more</summary>
          <ul class="queue">{items.slice(SHOWN_AT_ONCE)}</ul>
        </details>
      )}
    </section>
  );
}

function reasonOf(grade: Grade): string {
  const waiting = grade.lines.filter((line) => line.verdict === "review");
  const [first] = waiting;
  const which = waiting.length === 1 ? first?.id : count(waiting.length, "line");
  const reasons = [
    first &&
      (isGraded(grade) ? `${which}: ${first.evidence[0]?.message ?? ""}` : "Could not be graded; see above."),
    hasStale(grade) && "The files changed after a decision.",
    grade.unclaimed && `The decisions under ${grade.unclaimed.join(" and ")} may be theirs.`,
  ];
  return reasons.filter(Boolean).join(" ");
}
