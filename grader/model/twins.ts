import { nameKey } from "./names.ts";
import type { Item } from "./rubric.ts";

/** For each item that says the same as an earlier one, but for case and punctuation, the id of that one. */
export function twinsIn(items: Record<string, Item>): Map<string, string> {
  const firsts = new Map<string, string>();
  const twins = new Map<string, string>();
  for (const [id, { text }] of Object.entries(items)) {
    const words = nameKey(text) || text;
    const first = firsts.get(words);
    if (first === undefined) firsts.set(words, id);
    else twins.set(id, first);
  }
  return twins;
}
