import type { Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { placed } from "../explanation.ts";
import { visibleText } from "../plain-text.ts";
import { overviewOf } from "./overview.ts";
import { ownPart } from "./own-part.ts";

const MAX_ITEMS = 12;
const MAX_ITEM_LENGTH = 300;

/** A grade on one line, for a gradebook's comment. */
export function shortSummary(grade: Result, rubric: Rubric): string {
  const own = ownPart(grade);
  const onLines = (own.lineComments ?? []).map(
    ({ text, ...place }) => `From a TA: ${placed({ ...place, message: text })}`,
  );
  const items = [...overviewOf(own, rubric), ...onLines].map((item) => {
    const letters = [...visibleText(item).replace(/\s+/g, " ").trim()];
    return letters.slice(0, MAX_ITEM_LENGTH).join("") + (letters.length > MAX_ITEM_LENGTH ? "…" : "");
  });
  const more = items.length > MAX_ITEMS ? [`And ${items.length - MAX_ITEMS} more`] : [];
  return [`${grade.score} / ${rubric.total}`, ...items.slice(0, MAX_ITEMS), ...more]
    .map((item) => (/[.!?…]$/.test(item) ? item : `${item}.`))
    .join(" ");
}
