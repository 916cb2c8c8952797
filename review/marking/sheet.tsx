import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { fileStem } from "#grader/model/file-stem";
import { type GradedLine, isWaiting, type Result } from "#grader/model/results";
import type { Item } from "#grader/model/rubric";
import { visible } from "#reports/html/visible";
import { figure, nameOf, timeOf } from "#reports/html/words";
import type { Decided } from "#workflows/decide-all";
import { LineCommentForm, StaffNotes } from "../controls/notes.tsx";
import { OtherFiles } from "../controls/other-files.tsx";
import type { Outlook } from "../outlook.ts";
import { revisionOf } from "../revision.ts";
import { Code } from "./code.tsx";
import { isMarked, toMark } from "./queue.ts";

/** All that the marking page shows of one student, and of the line. */
export interface Sheet {
  name: string;
  seen: string;
  /** The ids of the student's items. None is full marks, and null no mark. */
  applied: string[] | null;
  outcome: string;
  /** Why the mark has to be looked at again. */
  question?: string;
  /** HTML. */
  code: string;
  commentForm: string;
  facts: string;
  items: (Item & { id: string; students: number })[];
  /** The file stems of those in the queue who are marked. */
  marked: string[];
  /** The actions that take back the one just saved. */
  undo: { kind: "undo" | "undo-item"; ids: string[] }[];
}

interface Context {
  outlook: Outlook;
  files: string;
  decided?: Decided;
}

export function sheetOf(grade: Result, lineId: string, { outlook, files, decided }: Context): Sheet {
  const { rubric, students } = outlook.results;
  const lineOf = ({ lines }: Result): GradedLine | undefined => lines.find(({ id }) => id === lineId);
  const given = students.flatMap((each) => lineOf(each)?.items?.map(({ id }) => id) ?? []);
  const line = lineOf(grade);
  const held = grade.decisions.find(({ decision }) => decision.id === line?.decision);
  const score = `Score ${figure(grade.score)}${isWaiting(grade) ? ", not final" : ""}.`;
  const how = held?.decision.kind === "verdict" ? `Settled at ${figure(line?.deducted ?? 0)} off` : "Marked";
  const html = (node: VNode): string => visible(render(node));
  const undo = [
    { kind: "undo" as const, made: [...(decided?.added.values() ?? [])].flat() },
    { kind: "undo-item" as const, made: decided?.onItems ?? [] },
  ].map(({ kind, made }) => ({ kind, ids: made.flatMap((each) => (each.kind === "undo" ? [] : each.id)) }));
  return {
    name: visible(nameOf(grade)),
    seen: revisionOf([grade], lineId),
    // With its only item gone, a student has no mark, rather than full marks.
    applied: line?.items && (held || line.items.length > 0) ? line.items.map(({ id }) => id) : null,
    outcome: held ? `${how} by ${held.decision.by}, ${timeOf(held.decision.at)}. ${score}` : score,
    question: held?.stale
      ? "The files have changed since this mark."
      : line?.items && !held
        ? "An item of this mark has been removed."
        : undefined,
    code: html(<Code grade={grade} outlook={outlook} />),
    commentForm: html(<LineCommentForm grade={grade} />),
    facts: html(
      <>
        <OtherFiles grade={grade} files={files} blind={outlook.scope.blind} />
        <StaffNotes grade={grade} outlook={outlook} />
      </>,
    ),
    items: Object.entries(rubric.lines[lineId]?.items ?? {}).map(([id, item]) => ({
      ...item,
      id,
      students: given.filter((each) => each === id).length,
    })),
    marked: toMark(outlook).flatMap((each) => (isMarked(each, lineId) ? fileStem(each.id) : [])),
    undo: undo.filter(({ ids }) => ids.length > 0),
  };
}
