import { availableParallelism } from "node:os";
import { InputError } from "#grader/model/errors";

const MAX_JOBS = 128;

/** Works on several items at a time, and keeps their order. */
export async function mapInJobs<Item, Value>(
  items: Item[],
  work: (item: Item) => Promise<Value>,
  jobs = Math.min(availableParallelism(), MAX_JOBS),
): Promise<Value[]> {
  if (!Number.isInteger(jobs) || jobs < 1 || jobs > MAX_JOBS) {
    throw new InputError(`--jobs takes a whole number from 1 to ${MAX_JOBS}.`);
  }
  const values: Value[] = [];
  const queue = items.entries();
  const errors: unknown[] = [];
  const job = async (): Promise<void> => {
    for (const [index, item] of queue) {
      if (errors.length > 0) return;
      values[index] = await work(item);
    }
  };
  // Every job ends before an error is passed on, so that none outlives its scratch folder.
  await Promise.all(Array.from({ length: jobs }, () => job().catch((error) => errors.push(error))));
  if (errors.length > 0) throw errors[0];
  return values;
}
