import { InputError, placed } from "../model/errors.ts";
import { tryLock } from "../sandbox/flock.ts";

/** Lets one process at a time write an output folder. */
export async function withLock<Result>(outDir: string, work: () => Promise<Result>): Promise<Result> {
  const unlock = tryLock(outDir);
  if (!unlock)
    throw new InputError(`Another run is writing ${outDir}. Wait for it to end, or use another --out.`);
  try {
    return await work();
  } catch (error) {
    throw placed(error, outDir);
  } finally {
    unlock();
  }
}
