import type { VNode } from "preact";
import type { Shown } from "#grader/model/decision";
import type { Rubric } from "#grader/model/rubric";
import { count, figure, nameOf, pageOf, timeOf } from "#reports/html/words";
import type { Batch } from "../batches.ts";
import { Form } from "./form.tsx";

const ASIDE = {
  replaced: "replaced by a later decision",
  "other-files": "set aside: other files were judged",
  "no-line": "not applied: the rubric has no such line",
};

/** Who decided what and when, each with its undo. The class page also says for whom. */
export function History({
  batches,
  rubric,
  named,
}: {
  batches: Batch[];
  rubric: Rubric;
  named?: boolean;
}): VNode {
  return (
    <ul class="history">
      {batches.map(({ decisions, grades, stale, aside }) => {
        const ids = decisions.map(({ id }) => id);
        const [only] = grades.length === 1 ? grades : [];
        return (
          <li data-open={stale && !named ? "" : undefined}>
            <div>
              {named && (
                <strong>
                  {only ? <a href={pageOf(only)}>{nameOf(only)}</a> : count(grades.length, "student")}:{" "}
                </strong>
              )}
              {describe(decisions, rubric)}
              <p class="quiet">
                {decisions[0].by}, {timeOf(decisions[0].at)}{" "}
                {stale && (
                  <span class="tag wait">
                    files changed since{"sources" in decisions[0] && ": not applied"}
                  </span>
                )}{" "}
                {aside && <span class="tag info">{ASIDE[aside]}</span>}
              </p>
            </div>
            {stale && !named && !("sources" in decisions[0]) && (
              <Form grades={grades} fixed={{ kind: "confirm", ids }} button="Confirm" />
            )}
            <Form grades={grades} fixed={{ kind: "undo", ids }} button="Undo" />
          </li>
        );
      })}
    </ul>
  );
}

function describe(decisions: [Shown, ...Shown[]], { lines }: Rubric): string {
  const [first] = decisions;
  switch (first.kind) {
    case "verdict": {
      const ids = decisions.flatMap((each) => (each.kind === "verdict" ? each.line : [])).join(", ");
      const points =
        first.points === undefined
          ? ""
          : ` (${figure(first.points)} off${decisions.length > 1 ? ` each, ${figure(first.points * decisions.length)} in all` : ""})`;
      return `${first.verdict === "pass" ? "Passed" : "Failed"} ${ids}${points}. ${first.reason}`;
    }
    case "deduction":
      return `Took off ${count(first.points, "point")}. ${first.reason}`;
    case "comment":
      return `Commented: ${first.text}`;
    case "line-comment":
      return `Commented on ${first.place.file}:${first.place.line}: ${first.text}`;
    case "mark": {
      if (!first.items) return `Left ${first.line} unmarked.`;
      const texts = first.items.map((id) => lines[first.line]?.items?.[id]?.text ?? "an item that is gone");
      return `Marked ${first.line}: ${texts.join("; ") || "full marks"}`;
    }
    case "choice":
      return `Chose the files to grade: ${first.sources.map((file) => file.path).join(", ")}`;
    case "repair":
      return `Repaired the files: ${first.sources.map((file) => file.path).join(", ")}`;
  }
}
