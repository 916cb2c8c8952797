import type { VNode } from "preact";
import type { Evidence } from "#grader/model/evidence";
import { Comment, commentsOn } from "../source/comments.tsx";
import { Listing } from "../source/listing.tsx";
import { fileOf, type ShownFile } from "../source/shown-files.ts";
import { count } from "../words.ts";
import { toneOf } from "./card.tsx";
import { headingOf } from "./sort-lines.ts";
import type { View } from "./view.ts";

const MOST_IGNORED = 200;

/** The graded files, with the findings at their lines, and the names of the others. */
export function Files({ view }: { view: View }): VNode {
  const { ignored, problem } = view.grade;
  return (
    <section class="files">
      <h2>Your files</h2>
      {view.files.length === 0 && (
        <p>{problem ? "No file has been graded." : "There was no C++ source file to grade."}</p>
      )}
      {view.files.map((file) => (
        <File file={file} view={view} />
      ))}
      {ignored.length > 0 && (
        <details class="fold printed" open={view.files.length === 0}>
          <summary>{count(ignored.length, "other file")}, not compiled</summary>
          <ul class="ignored">
            {ignored.slice(0, MOST_IGNORED).map(({ path, reason }) => (
              <li>
                <code>{path}</code> <span class="quiet">{reason}</span>
              </li>
            ))}
            {ignored.length > MOST_IGNORED && <li>and {ignored.length - MOST_IGNORED} more</li>}
          </ul>
        </details>
      )}
    </section>
  );
}

function File({ file, view }: { file: ShownFile; view: View }): VNode {
  const { name, path } = file.source;
  const remarks = remarksOn(file, view);
  const comments = commentsOn(file, view.grade);
  const found = [...remarks.values()].flat().length;
  for (const { line = 0, text } of comments)
    remarks.set(line, [...(remarks.get(line) ?? []), <Comment text={text} />]);
  const facts = [
    file.repaired ? "the copy that was judged" : path !== name && `handed in as ${path}`,
    !file.cut && count(file.lines.length, "line"),
    found > 0 && count(found, "finding"),
    comments.length > 0 && `${count(comments.length, "comment")} from a TA`,
  ];
  return (
    <details class="fold file" open={comments.length > 0}>
      <summary>
        <code>{name}</code> <span class="quiet">{facts.filter(Boolean).join(" · ")}</span>
      </summary>
      <Listing file={file} remarks={remarks} />
    </details>
  );
}

/** By line number; 0 holds what is about the whole file. */
function remarksOn(file: ShownFile, { grade, rubric, sorted, files }: View): Map<number, VNode[]> {
  const remarks = new Map<number, VNode[]>();
  const add = (evidence: Evidence, lineId: string | undefined, tone: string, label: VNode): void => {
    if (fileOf(files, evidence, lineId) !== file) return;
    const at = evidence.line && evidence.line <= file.lines.length ? evidence.line : 0;
    const remark = (
      <p class={`remark ${tone}`}>
        {label} {evidence.message}
      </p>
    );
    remarks.set(at, [...(remarks.get(at) ?? []), remark]);
  };
  for (const card of [...sorted.lost, ...sorted.waiting, ...sorted.free, ...sorted.granted]) {
    const [{ id, evidence, verdict }] = card.lines;
    const link = (
      <a href={`#line-${id}`}>{verdict === "pass" ? "Passed by a TA" : headingOf(card, rubric)}</a>
    );
    for (const each of evidence) add(each, id, toneOf(card), link);
  }
  for (const { id, notes } of [{ id: undefined, notes: grade.notes }, ...grade.lines]) {
    for (const note of notes) add(note, id, "info", <strong>Note</strong>);
  }
  return remarks;
}
