import type { VNode } from "preact";
import { type Grade, isWaiting, type Results } from "#grader/model/grade";
import { byName } from "#reports/html/class/names";
import type { Controls } from "#reports/html/controls";
import { readAsset } from "#reports/html/read-asset";
import { pageOf } from "#reports/html/words";
import { MOST_MEGABYTES } from "../read-action.ts";
import type { ReviewSession } from "../session.ts";

const KEYS = {
  n: "Next open item",
  "p, f": "Pass or fail the item you are on, or confirm or undo it; Enter saves",
  "j, k": "Next or previous student",
  c: "Class page",
  "←, →, d": "Step the item's replay, or go to its first difference",
  Esc: "Leave a field, or close this list",
};

/** What every served page has. `grade` is the student whose page it is. */
export function chrome(results: Results, session: ReviewSession, grade?: Grade): Omit<Controls, "panel"> {
  const asset = (name: string): string => readAsset(`review/assets/${name}`);
  return {
    styles: [asset("review.css")],
    scripts: [asset("drafts.js"), asset("forms.js"), asset("keys.js")],
    toolbar: <Toolbar students={byName(results.students)} session={session} grade={grade} />,
  };
}

function Toolbar({
  students,
  session,
  grade,
}: {
  students: Grade[];
  session: ReviewSession;
  grade?: Grade;
}): VNode {
  const root = grade ? ".." : ".";
  const here = grade ? students.indexOf(grade) : -1;
  const open = [...students.slice(here + 1), ...students.slice(0, here + 1)].filter(
    (each) => isWaiting(each) && !each.unjudged,
  );
  const link = (key: string, label: string, to: Grade | undefined, hash = ""): VNode | undefined =>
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
      {link("n", `Next open item (${open.length} waiting)`, open[0], "#open") ?? <span>Nothing is open</span>}
      <span class="saved" role="status" />
      <span class="quiet">Signing as {session.by}</span>
      <details class="keys">
        <summary data-key="?">Keys</summary>
        <dl>{Object.entries(KEYS).map(([key, does]) => [<dt>{key}</dt>, <dd>{does}</dd>])}</dl>
      </details>
      {session.unpublished && (
        <p role="alert">
          Decisions are saved, but the reports on disk are out of date: {session.unpublished}. Mend that, and
          reload.
        </p>
      )}
    </nav>
  );
}
