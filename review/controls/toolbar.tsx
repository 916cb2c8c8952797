import type { VNode } from "preact";
import { isWaiting, needsReview, type Result } from "#grader/model/results";
import { markedLines } from "#grader/model/rubric";
import type { Controls } from "#reports/html/controls";
import { readAsset } from "#reports/html/read-asset";
import { pageOf, titleOf } from "#reports/html/words";
import { isMarked, markingOf, toMark } from "../marking/queue.ts";
import type { Outlook } from "../outlook.ts";
import { MOST_MEGABYTES } from "../read-action.ts";
import type { ReviewSession } from "../session.ts";

const KEYS = {
  n: "Next open item",
  "p, f": "Pass or fail the item you are on, or confirm or undo it; Enter saves",
  "j, k": "Next or previous student",
  m: "Mark a line for the whole class",
  c: "Class page",
  "←, →, d": "Step the item's replay, or go to its first difference",
  Esc: "Leave a field, or close this list",
};

/** What every served page has. `grade` is the student whose page it is. */
export function chrome(outlook: Outlook, session: ReviewSession, grade?: Result): Omit<Controls, "panel"> {
  return {
    styles: [readAsset("review/assets/review.css")],
    module: `${grade ? ".." : "."}/client/reports/main.js`,
    toolbar: <Toolbar outlook={outlook} session={session} grade={grade} />,
  };
}

function Toolbar({
  outlook,
  session,
  grade,
}: {
  outlook: Outlook;
  session: ReviewSession;
  grade?: Result;
}): VNode {
  const students = outlook.queue;
  const root = grade ? ".." : ".";
  const here = grade ? students.indexOf(grade) : -1;
  const open = [...students.slice(here + 1), ...students.slice(0, here + 1)].filter(
    (each) => needsReview(each) && !each.unjudged,
  );
  const link = (key: string, label: string, to: Result | undefined, hash = ""): VNode | undefined =>
    to && (
      <a data-key={key} href={`${root}/${pageOf(to)}${hash}`}>
        {label} <kbd>{key}</kbd>
      </a>
    );
  return (
    <nav class="toolbar" aria-label="Review" data-root={root} data-megabytes={MOST_MEGABYTES}>
      <a data-key="c" href={`${root}/index.html`}>
        Class <kbd>c</kbd>
      </a>
      {link("k", "Previous", students[here - 1])}
      {link("j", grade ? "Next" : "First student", students[here + 1])}
      {link("n", `Next open item (${open.length} waiting)`, open[0], "#open") ??
        (!students.some(isWaiting) && <span>Nothing is open</span>)}
      <MarkLink outlook={outlook} root={root} />
      <span class="saved" role="status" />
      <Help by={session.by} outlook={outlook} keys={KEYS} />
      {session.unpublished && (
        <p role="alert">
          Decisions are saved, but the reports on disk are out of date: {session.unpublished}. Mend that, and
          reload.
        </p>
      )}
    </nav>
  );
}

/** Leads to the first line that is left to mark; from the line `after`, to the next one. */
export function MarkLink({
  outlook,
  root,
  after,
}: {
  outlook: Outlook;
  root: string;
  after?: string;
}): VNode | null {
  const { rubric } = outlook.results;
  const ids = markedLines(rubric);
  const here = ids.indexOf(after ?? "");
  const lines = [...ids.slice(here + 1), ...ids.slice(0, Math.max(0, here))].map((id) => ({
    id,
    left: toMark(outlook).filter((each) => !isMarked(each, id)).length,
  }));
  const next = lines.find(({ left }) => left > 0) ?? lines[0];
  if (!next) return null;
  return (
    <a data-key="m" href={`${root}/${markingOf(next.id)}`}>
      Mark {titleOf(rubric, next.id)} ({next.left} left) <kbd>m</kbd>
    </a>
  );
}

/** Who is at work, on what, and with which keys. */
export function Help({
  by,
  outlook,
  keys,
}: {
  by: string;
  outlook: Outlook;
  keys: Record<string, string>;
}): VNode {
  const { part, blind } = outlook.scope;
  return (
    <>
      <span class="quiet">
        Signing as {by}
        {part && `, part ${part.number}/${part.of}`}
        {blind && ", blind"}
      </span>
      <details class="keys">
        <summary data-key="?">Keys</summary>
        <dl>{Object.entries(keys).map(([key, does]) => [<dt>{key}</dt>, <dd>{does}</dd>])}</dl>
      </details>
    </>
  );
}
