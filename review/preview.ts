import type { Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { count, figure, titleOf } from "#reports/html/words";
import type { Asked } from "#workflows/action";
import type { Preview } from "./client/protocol.ts";

/** `after` holds the grades as the action would leave them. */
export function previewOf(action: Asked<"verdict" | "deduction">, after: Result[], rubric: Rubric): Preview {
  const scores = after.map(({ score }) => score);
  const [low, high] = [Math.min(...scores), Math.max(...scores)].map(figure);
  const outcome =
    after.length > 1
      ? `The scores will be ${low === high ? low : `${low} to ${high}`}.`
      : `The score will be ${low}.`;
  if (action.kind !== "verdict" || action.points === undefined) return { says: outcome };
  const { points, lines } = action;
  const sum =
    lines.length > 1
      ? `${figure(points)} off each of ${lines.length} lines is ${figure(points * lines.length)}. `
      : "";
  const [cheap, ...others] = lines.filter((id) => points > worthOf(rubric, id));
  const more =
    others.length > 0 ? `, and ${count(others.length, "other line")} less than ${figure(points)} too` : "";
  return {
    says: sum + outcome,
    question:
      cheap &&
      `“${titleOf(rubric, cheap)}” is worth only ${count(worthOf(rubric, cheap), "point")}${more}. Take off ${figure(points)} all the same?`,
  };
}

function worthOf({ lines, total }: Rubric, id: string): number {
  const { points = 0, upTo = points, cap = total } = lines[id] ?? {};
  return Math.max(upTo, total - cap);
}
