import { type Held, ofKind } from "#grader/model/decision";
import { InputError } from "#grader/model/errors";
import type { Item, Rubric } from "#grader/model/rubric";
import type { SourceFile } from "#grader/model/submission";
import { placeIn } from "#grader/scoring/line-comments";
import type { Asked } from "./action.ts";
import type { Unsigned } from "./decide.ts";

const GONE = "Not saved: that item has been removed or merged.";

export function mark({ line, items }: Asked<"mark">, rubric: Rubric): Unsigned {
  const known = itemsOf(line, rubric);
  if (items?.some((id) => !known.has(id))) throw new InputError(GONE);
  return { kind: "mark", line, items: items && [...new Set(items)] };
}

/** The item that an action is about, and the change to it. One that is written a second time is not made again. */
export function itemChange(
  action: Asked<"item">,
  rubric: Rubric,
  newId: string,
): { item: string; change?: Unsigned } {
  const { line, item, text, points, into } = action;
  const known = itemsOf(line, rubric);
  if (Math.abs(points ?? 0) > rubric.total)
    throw new InputError(`An item is worth at most ${rubric.total} points.`);
  if (item !== undefined) {
    if (!known.has(item) || !known.has(into ?? item)) throw new InputError(GONE);
    if (into === item) throw new InputError("Choose another item to merge it into.");
    if (into !== undefined) return { item, change: { kind: "item", line, item, into } };
    if (text === undefined && points === undefined) throw new InputError("Nothing was changed.");
    return { item, change: { kind: "item", line, item, text, points } };
  }
  if (text === undefined || points === undefined)
    throw new InputError("Give the item's text and its points.");
  const [twin] = [...known].find(([, each]) => each.text === text && each.points === points) ?? [];
  if (twin !== undefined) return { item: twin };
  return { item: newId, change: { kind: "item", line, item: newId, makes: true, text, points } };
}

export function lineComment(action: Asked<"line-comment">, sources: SourceFile[], held: Held[]): Unsigned {
  const { file, line, text, replaces } = action;
  const source = sources[file];
  if (!source) throw new InputError("Choose one of the student's files.");
  const place = placeIn(source, line);
  if (!place) throw new InputError(`That file has no line ${line}.`);
  if (replaces === undefined) return { kind: "line-comment", place, text };
  const former = ofKind(
    "line-comment",
    held.map(({ decision }) => decision),
  ).find(({ id }) => id === replaces);
  if (!former) throw new InputError("That comment no longer stands. Reload the page.");
  return { kind: "line-comment", place, text: former.text, replaces: former.replaces ?? former.id };
}

function itemsOf(line: string, { lines }: Rubric): Map<string, Item> {
  if (lines[line]?.by !== "ta")
    throw new InputError(`The rubric has no line ${line} for TAs to mark. Reload the page.`);
  return new Map(Object.entries(lines[line].items ?? {}));
}
