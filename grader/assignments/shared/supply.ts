import type { Run, Supply } from "#grader/sandbox/protocol";

const TYPED_NAME: Supply = { input: "maze.txt\n", args: ["maze.txt"] };

export function readsMaze({ opened }: Run, { alias }: Supply): boolean {
  return opened.some(
    ({ path, writes, succeeded }) =>
      succeeded && !writes && (path === alias || /^(\.\/)*maze\.txt$/.test(path)),
  );
}

/** Finds how to get the maze to a program that does not open maze.txt, so that the rest can be judged. */
export async function findSupply(
  plainRuns: Run[],
  attempt: (supply: Supply) => Promise<Run | undefined>,
): Promise<Supply> {
  const [first] = plainRuns;
  if (!first || plainRuns.some((run) => readsMaze(run, {}))) return {};
  const alias = first.opened.find(({ path, writes, succeeded }) => path && !writes && !succeeded)?.path;
  const candidates = [...(alias ? [{ alias }] : []), TYPED_NAME];
  for (const supply of first.askedForInput ? candidates.toReversed() : candidates) {
    const run = await attempt(supply);
    if (run && readsMaze(run, supply)) return supply;
  }
  return {};
}
