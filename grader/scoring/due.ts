import { hasZone, parseDeadline } from "../model/deadline.ts";
import { type Finding, fail, pass, review } from "../model/finding.ts";
import type { Work } from "../model/handed-in.ts";
import type { RubricLine } from "../model/rubric.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The finding on a line with `due`. It rests on when the work came, so it is never stored with what files show. */
export function lateness({ student, download }: Work, { due = "", upTo }: RubricLine): Finding {
  const { submittedAt, late } = student;
  if (download === undefined)
    return pass([{ message: `The work is due ${due}. That is judged once it is handed in.` }]);
  if (submittedAt === undefined) {
    if (late && upTo === undefined)
      return fail({ mistake: "late", message: "The course site marks this work as late." });
    if (late) return review("The course site marks this work as late, but does not say by how many days.");
    return late === false ? pass() : review("The download does not say when this work was handed in.");
  }
  if (hasZone(submittedAt) && !hasZone(due))
    return review(
      `The rubric's due time has no zone, as in ${due}-06:00, so it cannot be compared with the download's times.`,
    );
  const days = Math.ceil((parseDeadline(due)?.(submittedAt) ?? 0) / DAY_MS);
  if (days <= 0) return pass();
  const mistake = days === 1 ? "up to a day late" : `up to ${days} days late`;
  return {
    ...fail({ mistake, message: `Handed in ${submittedAt}, and due ${due}: ${mistake}.` }),
    count: days,
  };
}
