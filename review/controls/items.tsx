import type { VNode } from "preact";
import type { DecisionOf } from "#grader/model/decision";
import { minus, timeOf } from "#reports/html/words";
import type { Outlook } from "../outlook.ts";
import { Form } from "./form.tsx";

/** Who made, changed and merged each item, newest first. None of their undos takes a mark from anybody. */
export function ItemHistory({ outlook: { folder, results } }: { outlook: Outlook }): VNode | null {
  const changes = folder.onItems.toReversed();
  const textOf = (line: string, item = ""): string =>
    changes.find((each) => each.line === line && each.item === item && each.text)?.text ??
    folder.record.rubric.lines[line]?.items?.[item]?.text ??
    "an item that is gone";
  const describe = ({ line, item, makes, withdraws, into, text, points }: DecisionOf<"item">): string => {
    const values = [text !== undefined && `“${text}”`, points !== undefined && minus(points)]
      .filter(Boolean)
      .join(", ");
    const name = `“${textOf(line, item)}”`;
    if (makes) return `Made the item ${values} on ${line}`;
    if (withdraws) return `Withdrew ${name} on ${line}`;
    if (into) return `Merged ${name} into “${textOf(line, into)}” on ${line}`;
    return `Changed ${text === undefined ? name : "an item"} on ${line} to ${values}`;
  };
  const given = new Set(
    results.students.flatMap(({ lines }) => lines.flatMap(({ items = [] }) => items.map(({ id }) => id))),
  );
  const canUndo = ({ line, item, makes }: DecisionOf<"item">): boolean =>
    !makes || (!given.has(item) && results.rubric.lines[line]?.items?.[item] !== undefined);
  if (changes.length === 0) return null;
  return (
    <section class="panel" id="item-decisions">
      <h2>Changes to items</h2>
      <p class="quiet">An item that students have cannot be removed. Edit it, or merge it into another.</p>
      <ul class="history">
        {changes.map((change) => (
          <li>
            <div>
              {describe(change)}
              <p class="quiet">
                {change.by}, {timeOf(change.at)}
              </p>
            </div>
            {canUndo(change) && (
              <Form grades={[]} fixed={{ kind: "undo-item", ids: [change.id] }} button="Undo" />
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
