import { DEFAULT_MAZE_FILE, type Run, type Supply } from "#grader/sandbox/protocol";

export function readsMaze({ opened }: Run, { alias, mazeFile = DEFAULT_MAZE_FILE }: Supply): boolean {
  return opened.some(
    ({ path, writes, succeeded }) =>
      succeeded && !writes && (path === alias || path.replace(/^(\.\/)+/, "") === mazeFile),
  );
}

/** Finds how to get the maze to a program that does not open its file, so that the rest can be judged. */
export async function findSupply(
  plainRuns: Run[],
  attempt: (supply: Supply) => Promise<Run | undefined>,
  plain: Supply = {},
): Promise<Supply> {
  const [first] = plainRuns;
  if (!first || plainRuns.some((run) => readsMaze(run, plain))) return plain;
  const alias = first.opened.find(({ path, writes, succeeded }) => path && !writes && !succeeded)?.path;
  const name = plain.mazeFile ?? DEFAULT_MAZE_FILE;
  const candidates = [
    ...(alias ? [{ ...plain, alias }] : []),
    { ...plain, input: `${name}\n`, args: [name] },
  ];
  for (const supply of first.askedForInput ? candidates.toReversed() : candidates) {
    const run = await attempt(supply);
    if (run && readsMaze(run, supply)) return supply;
  }
  return plain;
}
