import type { VNode } from "preact";
import { render } from "preact-render-to-string";
import { isWaiting, type Result } from "#grader/model/results";
import type { Decided } from "#grader/store/decisions";
import { visible } from "#reports/html/visible";
import { figure, nameOf, timeOf } from "#reports/html/words";
import type { Sheet, Step } from "../client/protocol.ts";
import { NoteList } from "../controls/notes.tsx";
import { OtherFiles } from "../controls/other-files.tsx";
import type { Outlook } from "../outlook.ts";
import { Code, RemoveButton, writeUpsOf } from "./code.tsx";

/** `files` is the address under which students' other files are served. */
export function sheetOf(grade: Result, lineId: string, outlook: Outlook, files: string): Sheet {
  const line = grade.lines.find(({ id }) => id === lineId);
  const held = grade.decisions.find(({ decision }) => decision.id === line?.decision);
  const score = `Score ${figure(grade.score)}${isWaiting(grade) ? ", not final" : ""}.`;
  const how = held?.decision.kind === "verdict" ? `Settled at ${figure(line?.deducted ?? 0)} off` : "Marked";
  const html = (node: VNode): string => visible(render(node));
  const [sources, writeUps] = [grade.chosen ?? grade.sources, writeUpsOf(grade, outlook)];
  return {
    name: visible(nameOf(grade)),
    outcome: held ? `${how} by ${held.decision.by}, ${timeOf(held.decision.at)}. ${score}` : score,
    question: held?.stale
      ? "The files have changed since this mark."
      : line?.items && !held
        ? "An item of this mark has been removed."
        : undefined,
    files: [...sources.map(({ name }) => name), ...writeUps.map(({ path }) => path)].map(visible),
    sources: sources.length,
    code: html(<Code grade={grade} writeUps={writeUps} />),
    facts: html(
      <>
        <OtherFiles grade={grade} files={files} blind={outlook.scope.blind} />
        <NoteList notes={outlook.staffNotesOf(grade)} control={(id) => <RemoveButton id={id} />} />
      </>,
    ),
  };
}

/** The steps that take back what an action decided. */
export function undoOf({ added, onItems }: Decided): Step[] {
  const steps = [
    { kind: "undo" as const, made: [...added.values()].flat() },
    { kind: "undo-item" as const, made: onItems },
  ].map(({ kind, made }) => ({ kind, ids: made.flatMap((each) => (each.kind === "undo" ? [] : each.id)) }));
  return steps.filter(({ ids }) => ids.length > 0);
}
