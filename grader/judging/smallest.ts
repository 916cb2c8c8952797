const BATCH = 48;

/** A fault, with the input that shows it. */
export interface Failure<Input> {
  input: Input;
  /** The run hung or passed another limit that takes a noticeable time to reach. */
  isCostly?: boolean;
}

export interface Shrinking<Input, Found> {
  /** The inputs one step smaller, the smallest first. It may be lazy. */
  smaller(input: Input): Iterable<Input>;
  /** Runs a batch. Gives the first failure of the same kind, and whether any of the runs was costly. */
  run(inputs: Input[]): Promise<{ failure?: Found; wasCostly?: boolean }>;
  /** How many batches to run at most. */
  rounds?: number;
}

/**
 * Trades a failure for one on a smaller input for as long as it can, but never waits for a second hang.
 * It changes evidence, never a verdict. fast-check's own loop would start the sandbox for each candidate.
 */
export async function smallest<Input, Found extends Failure<Input>>(
  failure: Found,
  { smaller, run, rounds = 16 }: Shrinking<Input, Found>,
): Promise<Found> {
  if (failure.isCostly) return failure;
  let best = failure;
  let candidates = smaller(best.input)[Symbol.iterator]();
  for (let round = 0; round < rounds; round++) {
    const batch = take(candidates, BATCH);
    if (batch.length === 0) break;
    const { failure: found, wasCostly } = await run(batch);
    best = found ?? best;
    if (wasCostly) break;
    if (found) candidates = smaller(best.input)[Symbol.iterator]();
  }
  return best;
}

function take<Input>(candidates: Iterator<Input>, count: number): Input[] {
  const taken: Input[] = [];
  while (taken.length < count) {
    const next = candidates.next();
    if (next.done) break;
    taken.push(next.value);
  }
  return taken;
}
