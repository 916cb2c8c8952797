import { isDeepStrictEqual } from "node:util";
import { type Decision, type DecisionOf, ofKind, standing } from "../model/decision.ts";
import type { Result } from "../model/results.ts";
import { type Item, markedLines, type Rubric } from "../model/rubric.ts";

interface LineItems {
  items: Map<string, Item>;
  /** For each item that was merged, the item that now stands for it. */
  merged: Map<string, string>;
  withdrawn: Set<string>;
}

/** The items of the lines that TAs mark, as the TAs have made, changed and merged them. */
export class Items {
  /** The rubric with these items. */
  readonly rubric: Rubric;
  private readonly lines: Map<string, LineItems>;
  private readonly moves: DecisionOf<"move">[];

  /** Of `decisions`, only those on items and the moves of lines matter. */
  constructor(
    private readonly written: Rubric,
    decisions: Decision[],
  ) {
    const held = standing(decisions);
    this.moves = ofKind("move", held);
    this.lines = new Map(
      markedLines(written).map((id) => {
        const changes = ofKind("item", held).filter(({ line }) => this.homeOf(line) === id);
        return [id, changed(written.lines[id]?.items ?? {}, changes)];
      }),
    );
    this.rubric = this.keeping(() => true);
  }

  /** Undefined unless TAs mark the line. */
  on(line: string): LineItems | undefined {
    return this.lines.get(line);
  }

  /** The id of the item that stands for this one. */
  resolve(line: string, item: string): string {
    return this.lines.get(this.homeOf(line))?.merged.get(item) ?? item;
  }

  /** A mark with its merged items replaced. One who had both items then has one. */
  applyMerges<Mark extends { kind: string; line?: string; items?: string[] | null }>(mark: Mark): Mark {
    const { line = "", items } = mark;
    return items ? { ...mark, items: [...new Set(items.map((item) => this.resolve(line, item)))] } : mark;
  }

  hasSameMerges(other: Items): boolean {
    return [...this.lines].every(([id, { merged }]) => isDeepStrictEqual(merged, other.on(id)?.merged));
  }

  /** The rubric without the withdrawn items that none of these students has. */
  rubricFor(students: Result[]): Rubric {
    const isGiven = (line: string, item: string): boolean =>
      students.some(({ lines }) => lines.find(({ id }) => id === line)?.items?.some(({ id }) => id === item));
    return this.keeping((line, item) => !this.on(line)?.withdrawn.has(item) || isGiven(line, item));
  }

  private keeping(isKept: (line: string, item: string) => boolean): Rubric {
    const lines = Object.entries(this.written.lines).map(([id, line]) => {
      const items = [...(this.on(id)?.items ?? [])].filter(([item]) => isKept(id, item));
      return [id, this.on(id) ? { ...line, items: Object.fromEntries(items) } : line];
    });
    return { ...this.written, lines: Object.fromEntries(lines) };
  }

  private homeOf(line: string): string {
    if (this.written.lines[line]?.by === "ta") return line;
    return this.moves.findLast((move) => move.line === line)?.to ?? line;
  }
}

/** The latest text and the latest points hold, each on its own. */
function changed(written: Record<string, Item>, changes: DecisionOf<"item">[]): LineItems {
  const line: LineItems = {
    items: new Map(Object.entries(written)),
    merged: new Map(),
    withdrawn: new Set(),
  };
  const { items, merged, withdrawn } = line;
  for (const change of changes) {
    const { item, text = items.get(item)?.text, points = items.get(item)?.points } = change;
    if (!(change.makes || items.has(item)) || text === undefined || points === undefined) continue;
    items.set(item, { text, points });
    if (change.withdraws) withdrawn.add(item);
    // Two clones may merge two items each way. The earlier merge then holds.
    const into = change.into && (merged.get(change.into) ?? change.into);
    if (!into || into === item || !items.has(into)) continue;
    items.delete(item);
    for (const [from, to] of merged) if (to === item) merged.set(from, into);
    merged.set(item, into);
  }
  return line;
}
