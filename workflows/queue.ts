import { isDeepStrictEqual } from "node:util";
import { hashOf } from "#grader/model/hash";
import type { ClassRecord, Member } from "#grader/model/record";

type Queue = NonNullable<ClassRecord["queue"]>;

/** The ids in an order that tells nothing of names. A place in it gives a student's part and blind number. */
export function queueOf({ queue, students }: ClassRecord): Queue {
  return queue ?? shuffled(students);
}

/** Everyone keeps their place, and newcomers fill the gaps. Undefined where a first run would give the same. */
export function queueAfter(earlier: ClassRecord | undefined, students: Member[]): Queue | undefined {
  if (!earlier) return undefined;
  const first = shuffled(students);
  const [ids, had] = [new Set<string | null>(first), new Set(queueOf(earlier))];
  const newcomers = first.filter((id) => !had.has(id));
  const places = queueOf(earlier).map((id) => (ids.has(id) ? id : (newcomers.shift() ?? null)));
  const queue = [...places, ...newcomers];
  return isDeepStrictEqual(queue, first) ? undefined : queue;
}

function shuffled(students: Member[]): string[] {
  return students
    .map(({ student: { id } }) => ({ id, key: hashOf(id) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ id }) => id);
}
