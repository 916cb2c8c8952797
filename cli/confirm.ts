import { createInterface } from "node:readline";
import { InputError } from "#grader/model/errors";

/** Asks on a terminal. A script has nobody to ask, and goes on. */
export async function confirmUpheaval(upheaval: string): Promise<void> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return;
  process.stderr.write(`This run ${upheaval}. Go on? [y/N] `);
  const lines = createInterface({ input: process.stdin });
  const { value = "" } = await lines[Symbol.asyncIterator]().next();
  lines.close();
  if (/^y(es)?$/i.test(value.trim())) return;
  throw new InputError("Nothing was changed. Name all of the class's downloads, or use another --out.");
}
