import type { VNode } from "preact";
import { type Grade, isWaiting } from "#grader/model/grade";
import { count, figure, nameOf, pageOf } from "../words.ts";
import { hasStale } from "./open-items.ts";

const NAMED_LINES = 5;

/** assets/roster.js sorts it by each cell's `data-value` or text, and searches each row's `data-also` too. */
export function Roster({ grades }: { grades: Grade[] }): VNode {
  return (
    <section id="students">
      <h2>Students</h2>
      <p class="search" hidden>
        <input type="search" aria-label="Search the students" placeholder="Search by name, line or mistake" />
        <span class="quiet" role="status">
          {count(grades.length, "student")}
        </span>
      </p>
      <table class="roster">
        <thead>
          <tr>
            <th scope="col">Student</th>
            <th scope="col">Score</th>
            <th scope="col">Open</th>
            <th scope="col">Lines lost</th>
          </tr>
        </thead>
        <tbody>{grades.map(row)}</tbody>
      </table>
    </section>
  );
}

function row(grade: Grade): VNode {
  const lost = grade.lines.filter((line) => line.verdict === "fail" && line.deducted > 0);
  const also = new Set([
    grade.id,
    grade.email,
    grade.siteId,
    ...lost.flatMap((line) => [line.id, line.mistake]),
  ]);
  const named = lost.slice(0, NAMED_LINES).map((line) => line.id);
  const tags = Object.entries({
    waiting: isWaiting(grade),
    "files changed": hasStale(grade),
    late: grade.late,
    repaired: grade.repair,
    decided: grade.decisions.length > 0,
  }).filter(([, applies]) => applies);
  return (
    <tr data-also={[...also].join(" ")}>
      <th scope="row">
        <a dir="auto" href={pageOf(grade)}>
          {nameOf(grade)}
        </a>
        {tags.map(([tag]) => [
          " ",
          <span class={`tag ${/waiting|changed/.test(tag) ? "wait" : "info"}`}>{tag}</span>,
        ])}
      </th>
      <td data-value={grade.score}>{figure(grade.score)}</td>
      <td data-value={grade.open}>{grade.open > 0 && `+${figure(grade.open)}`}</td>
      <td data-value={lost.length}>
        {named.join(", ")}
        {lost.length > named.length && ` and ${lost.length - named.length} more`}
      </td>
    </tr>
  );
}
