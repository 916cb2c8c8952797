import type { Result } from "#grader/model/results";
import { twinsIn } from "#grader/model/twins";
import type { Mark, Progress } from "../client/protocol.ts";
import type { Outlook } from "../outlook.ts";
import { revisionOf } from "../revision.ts";
import { isMarked } from "./queue.ts";

/** `since` is the version that the page already has. */
export function progressOf(lineId: string, outlook: Outlook, since = ""): Progress {
  const { folder } = outlook;
  const { merged = [], withdrawn } = folder.items.on(lineId) ?? {};
  const items = folder.rubric.lines[lineId]?.items ?? {};
  const twins = twinsIn(items);
  const marks = folder
    .changedSince(since)
    .map((id) => [outlook.stemOf(id), markOf(folder.gradeOf({ id }), lineId)]);
  return {
    version: folder.version,
    items: Object.entries(items).map(([id, item]) => ({
      ...item,
      id,
      twin: twins.get(id),
      withdrawn: withdrawn?.has(id),
    })),
    merged: Object.fromEntries(merged),
    marks: Object.fromEntries(marks),
  };
}

export function markOf(grade: Result, lineId: string): Mark {
  const { items, decision } = grade.lines.find(({ id }) => id === lineId) ?? {};
  return {
    // With its only item gone, a student has no mark, rather than full marks.
    applied: items && (decision || items.length > 0) ? items.map(({ id }) => id) : null,
    isMarked: isMarked(grade, lineId),
    seen: revisionOf([grade], lineId),
  };
}
