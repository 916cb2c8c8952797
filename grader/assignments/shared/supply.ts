import type { Workbench } from "#grader/build/workbench";
import type { BatchOptions, Job, Run } from "#grader/sandbox/protocol";
import type { Executable } from "#grader/sandbox/run-batch";

export const DEFAULT_MAZE_FILE = "maze.txt";

/** How the maze reaches a program that does not simply open maze.txt. */
export interface Supply {
  /** The name, without a folder, under which the maze is written. */
  mazeFile?: string;
  alias?: string;
  /** What is typed at the keyboard. */
  input?: string;
  args?: string[];
}

export interface MazeJob extends Pick<Job, "command" | "group"> {
  /** The text of the maze file. */
  maze: string;
}

/** Runs a program on each maze, with someone at the keyboard to press Enter. */
export function runOnMazes(
  bench: Workbench,
  program: Executable,
  mazeJobs: MazeJob[],
  { mazeFile = DEFAULT_MAZE_FILE, input: stdin, args, ...options }: Supply & BatchOptions,
): Promise<(Run | undefined)[]> {
  const jobs = mazeJobs.map(({ maze, command, group }) => ({
    command,
    group,
    stdin,
    args,
    files: { [mazeFile]: maze },
  }));
  return bench.run(program, jobs, { ...options, pressesEnter: true });
}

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
