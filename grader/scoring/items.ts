import { type Decision, ofKind, standing } from "../model/decision.ts";
import type { Rubric } from "../model/rubric.ts";

/**
 * The rubric with the items that TAs have made and changed. The latest text and the latest points hold, each on
 * its own. `decisions` may hold any others; of those, only the moves of lines matter.
 */
export function withItems(rubric: Rubric, decisions: Decision[]): Rubric {
  const held = standing(decisions);
  const [changes, moves] = [ofKind("item", held), ofKind("move", held)];
  const homeOf = (line: string): string | undefined =>
    rubric.lines[line]?.by === "ta" ? line : moves.findLast((move) => move.line === line)?.to;
  const lines = Object.entries(rubric.lines).map(([id, line]) => {
    if (line.by !== "ta") return [id, line];
    const items = new Map(Object.entries(line.items ?? {}));
    for (const change of changes.filter((each) => homeOf(each.line) === id)) {
      const { text = items.get(change.item)?.text, points = items.get(change.item)?.points } = change;
      const isKnown = change.makes || items.has(change.item);
      if (isKnown && text !== undefined && points !== undefined) items.set(change.item, { text, points });
    }
    return [id, { ...line, items: Object.fromEntries(items) }];
  });
  return { ...rubric, lines: Object.fromEntries(lines) };
}
