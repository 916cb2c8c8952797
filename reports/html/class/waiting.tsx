import type { VNode } from "preact";
import type { Grade } from "#grader/model/grade";
import { count, nameOf, pageOf } from "../words.ts";
import { hasStale, needsTa } from "./open-items.ts";

const SHOWN_AT_ONCE = 8;

export function Waiting({ grades }: { grades: Grade[] }): VNode {
  const items = grades.filter(needsTa).map((grade) => (
    <li>
      <a dir="auto" href={`${pageOf(grade)}#open`}>
        {nameOf(grade)}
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
        <details class="printed">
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
    first && `${which}: ${first.evidence[0]?.message ?? ""}`,
    hasStale(grade) && "The files changed after a decision.",
  ];
  return reasons.filter(Boolean).join(" ");
}
