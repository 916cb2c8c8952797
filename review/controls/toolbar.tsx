import type { VNode } from "preact";
import type { Grade, Results } from "#grader/model/grade";
import { needsTa } from "#reports/html/class/open-items";
import type { Controls } from "#reports/html/controls";
import { readAsset } from "#reports/html/read-asset";
import { pageOf } from "#reports/html/words";
import { MOST_MEGABYTES } from "../read-action.ts";

const KEYS = {
  n: "Next open item",
  "p, f": "Pass or fail the item you are on; Enter saves",
  "j, k": "Next or previous student",
  c: "Class page",
  "←, →, d": "Step the item's replay, or go to its first difference",
  Esc: "Leave a field",
};

/** What every served page has. `grade` is the student whose page it is. */
export function chrome(results: Results, by: string, grade?: Grade): Omit<Controls, "panel"> {
  const asset = (name: string): string => readAsset(`review/assets/${name}`);
  return {
    styles: [asset("review.css")],
    scripts: [asset("forms.js"), asset("keys.js")],
    toolbar: <Toolbar students={results.students} by={by} grade={grade} />,
  };
}

function Toolbar({ students, by, grade }: { students: Grade[]; by: string; grade?: Grade }): VNode {
  const root = grade ? ".." : ".";
  const here = grade ? students.indexOf(grade) : -1;
  const open = [...students.slice(here + 1), ...students.slice(0, here + 1)].filter(needsTa);
  const link = (key: string, label: string, to: Grade | undefined, hash = ""): VNode | undefined =>
    to && (
      <a data-key={key} href={`${root}/${pageOf(to)}${hash}`}>
        {label} <kbd>{key}</kbd>
      </a>
    );
  return (
    <nav class="toolbar" aria-label="Review" data-post={`${root}/decisions`} data-megabytes={MOST_MEGABYTES}>
      <a data-key="c" href={`${root}/index.html`}>
        Class <kbd>c</kbd>
      </a>
      {link("k", "Previous", students[here - 1])}
      {link("j", grade ? "Next" : "First student", students[here + 1])}
      {link("n", `Next open item (${open.length} waiting)`, open[0], "#open") ?? <span>Nothing is open</span>}
      <span class="saved" role="status" />
      <span class="quiet">Signing as {by}</span>
      <details class="keys">
        <summary data-key="?">Keys</summary>
        <dl>{Object.entries(KEYS).map(([key, does]) => [<dt>{key}</dt>, <dd>{does}</dd>])}</dl>
      </details>
    </nav>
  );
}
