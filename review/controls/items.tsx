import type { VNode } from "preact";
import type { DecisionOf } from "#grader/model/decision";
import { minus, timeOf } from "#reports/html/words";
import type { Outlook } from "../outlook.ts";
import { Form } from "./form.tsx";

/** Who made and changed each item, newest first, each with its undo. */
export function ItemHistory({ outlook: { onItems, results } }: { outlook: Outlook }): VNode | null {
  const items = new Map(
    Object.values(results.rubric.lines).flatMap((line) => Object.entries(line.items ?? {})),
  );
  const changes = onItems.filter(({ item }) => items.has(item)).reverse();
  const describe = ({ line, item, makes, text, points }: DecisionOf<"item">): string => {
    const values = [text !== undefined && `“${text}”`, points !== undefined && minus(points)]
      .filter(Boolean)
      .join(", ");
    const now =
      text === undefined
        ? `“${results.rubric.lines[line]?.items?.[item]?.text ?? items.get(item)?.text}”`
        : "an item";
    return makes ? `Made the item ${values} on ${line}` : `Changed ${now} on ${line} to ${values}`;
  };
  if (changes.length === 0) return null;
  return (
    <section class="panel" id="item-decisions">
      <h2>Changes to items</h2>
      <p class="quiet">
        Undoing the making of an item removes it, and those who have it wait to be marked again.
      </p>
      <ul class="history">
        {changes.map((change) => (
          <li>
            <div>
              {describe(change)}
              <p class="quiet">
                {change.by}, {timeOf(change.at)}
              </p>
            </div>
            <Form grades={[]} fixed={{ kind: "undo-item", ids: [change.id] }} button="Undo" />
          </li>
        ))}
      </ul>
    </section>
  );
}
