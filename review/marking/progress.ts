import { fileStem } from "#grader/model/file-stem";
import { nameKey } from "#grader/model/names";
import type { Result } from "#grader/model/results";
import type { Mark, Progress } from "../client/protocol.ts";
import type { Outlook } from "../outlook.ts";
import { revisionOf } from "../revision.ts";
import { isMarked } from "./queue.ts";

export function progressOf(lineId: string, { results }: Outlook): Progress {
  const items = Object.entries(results.rubric.lines[lineId]?.items ?? {}).map(([id, item]) => ({
    ...item,
    id,
  }));
  return {
    version: "",
    items: items.map((item, index) => ({
      ...item,
      twin: items.slice(0, index).find(({ text }) => nameKey(text) === nameKey(item.text))?.id,
    })),
    marks: Object.fromEntries(results.students.map((grade) => [fileStem(grade.id), markOf(grade, lineId)])),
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
