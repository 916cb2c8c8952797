import type { VNode } from "preact";
import { hasStale, isGraded, needsReview, type Result, type Results } from "#grader/model/results";
import { deductionsOf } from "../../explanation.ts";
import { count, figure, minus, pageOf, titleOf } from "../words.ts";
import { costs } from "./groups.ts";
import type { Namer } from "./names.ts";

interface Props {
  results: Results;
  named: Namer;
}

/** assets/roster.js sorts it by each cell's `data-value`, and searches each row's `data-unshown` too. */
export function Roster({ results, named }: Props): VNode {
  const downloads = downloadsOf(results);
  return (
    <section id="students">
      <h2>Students</h2>
      <p class="search" hidden>
        <input
          type="search"
          aria-label="Search the students"
          placeholder="Search by name, line or deduction"
        />
        <span class="quiet" role="status">
          {count(results.students.length, "student")}
        </span>
      </p>
      <table class="roster">
        <thead>
          <tr>
            <th scope="col">Student</th>
            <th scope="col">Score</th>
            <th scope="col">Open</th>
            {downloads.length > 1 && (
              <th scope="col" class="from">
                Download
              </th>
            )}
            <th scope="col">Lines lost</th>
          </tr>
        </thead>
        <tbody>
          {results.students.map((grade, rank) => (
            <Row {...{ grade, rank, downloads, results, named }} />
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function downloadsOf({ students }: Results): string[] {
  const all = students.flatMap(({ earlier = [], download }) =>
    [...earlier.map((each) => each.download), download ?? []].flat(),
  );
  return [...new Set(all)].sort();
}

function Row({
  grade,
  rank,
  downloads,
  results: { rubric },
  named,
}: Props & { grade: Result; rank: number; downloads: string[] }): VNode {
  const failed = isGraded(grade) ? grade.lines.filter((line) => line.verdict === "fail") : [];
  const losses = [
    ...failed.map(({ id }) => (costs(rubric, id) ? id : `${id} (no cost)`)),
    ...deductionsOf(grade).map(({ points, reason }) => `TA ${minus(points)}: ${reason}`),
  ];
  const unshown = [
    grade.id,
    grade.email,
    grade.siteId,
    ...failed.flatMap((line) => [titleOf(rubric, line.id), line.mistake]),
    ...grade.lines.flatMap(({ items = [] }) => items.map(({ text }) => text)),
  ];
  const tags = Object.entries({
    "not graded": !isGraded(grade),
    waiting: needsReview(grade),
    "not marked": grade.lines.some(({ unmarked }) => unmarked),
    "files changed": hasStale(grade),
    late: grade.late,
    repaired: grade.repair && !grade.chosen,
    "files chosen": grade.chosen,
    decided: grade.decisions.length > 0,
  }).filter(([, applies]) => applies);
  return (
    <tr data-unshown={JSON.stringify(unshown.filter(Boolean))}>
      <th scope="row" data-value={rank}>
        <a dir="auto" href={pageOf(grade)}>
          {named(grade)}
        </a>
        {tags.map(([tag]) => [
          " ",
          <span class={`tag ${/waiting|changed|not/.test(tag) ? "wait" : "info"}`}>{tag}</span>,
        ])}
      </th>
      <td data-value={grade.score}>{figure(grade.score)}</td>
      <td data-value={grade.open}>{grade.open > 0 && `+${figure(grade.open)}`}</td>
      {downloads.length > 1 && (
        <td class="words from" data-value={downloads.indexOf(grade.download ?? "")}>
          {grade.download}
          {grade.earlier?.map(({ download, score }) => (
            <div>
              {" "}
              had {figure(score)} in {download}
            </div>
          ))}
        </td>
      )}
      <td class="words" data-value={losses.length}>
        {losses.join(", ")}
      </td>
    </tr>
  );
}
