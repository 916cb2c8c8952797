import type { VNode } from "preact";
import { hasStale, isGraded, isWaiting, needsReview, type Result } from "#grader/model/results";
import { count, pageOf } from "../words.ts";
import type { Namer } from "./names.ts";

const SHOWN_AT_ONCE = 8;

export function Waiting({
  grades,
  named,
  isPart,
}: {
  grades: Result[];
  named: Namer;
  isPart: boolean;
}): VNode {
  const unmarked = grades.filter((grade) => isWaiting(grade) && !needsReview(grade)).length;
  const items = grades.filter(needsReview).map((grade) => (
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
      <h2>Waiting for a TA{isPart && ", in your part"}</h2>
      {items.length === 0 ? (
        unmarked === 0 && <p>Nothing.{!isPart && " Every score is final."}</p>
      ) : (
        <ul class="queue">{items.slice(0, SHOWN_AT_ONCE)}</ul>
      )}
      {items.length > SHOWN_AT_ONCE && (
        <details class="printed" id="more-waiting">
          <summary>{items.length - SHOWN_AT_ONCE} more</summary>
          <ul class="queue">{items.slice(SHOWN_AT_ONCE)}</ul>
        </details>
      )}
      {unmarked > 0 && (
        <p>
          <a href="#marking">Only marking</a> is left for{" "}
          {count(unmarked, items.length > 0 ? "more student" : "student")}.
        </p>
      )}
    </section>
  );
}

function reasonOf(grade: Result): string {
  const waiting = grade.lines.filter((line) => line.verdict === "review" && !line.unmarked);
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
