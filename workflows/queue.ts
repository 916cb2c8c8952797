import { isDeepStrictEqual } from "node:util";
import type { Result, Results } from "#grader/model/results";
import { hashOf } from "#grader/store/cache";

type Queue = NonNullable<Results["queue"]>;

/** The ids in an order that tells nothing of names. A place in it gives a student's part and blind number. */
export function queueOf({ queue, students }: Results): Queue {
  return queue ?? shuffled(students);
}

/** Everyone keeps their place, and newcomers fill the gaps. Undefined where a first run would give the same. */
export function queueAfter(earlier: Results | undefined, students: Result[]): Queue | undefined {
  if (!earlier) return undefined;
  const first = shuffled(students);
  const [ids, had] = [new Set<string | null>(first), new Set(queueOf(earlier))];
  const newcomers = first.filter((id) => !had.has(id));
  const places = queueOf(earlier).map((id) => (ids.has(id) ? id : (newcomers.shift() ?? null)));
  const queue = [...places, ...newcomers];
  return isDeepStrictEqual(queue, first) ? undefined : queue;
}

function shuffled(students: Result[]): string[] {
  return students
    .map(({ id }) => ({ id, key: hashOf(id) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ id }) => id);
}
