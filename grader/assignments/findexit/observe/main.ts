import { crashed, type Run } from "#grader/sandbox/protocol";
import { isStream } from "#grader/source/declarator";
import { hasExit, type Maze } from "#reference/findexit/maze";
import type { Cell } from "#reference/grid";
import { findSupply, readsMaze, type Supply } from "../../shared/supply.ts";
import { type MainSource, readMain } from "../parts/main-source.ts";
import { eventsOf, outputAfter, STREAMS } from "../probe/events.ts";
import type { Prober } from "../probe/prober.ts";
import { jobFor, type Layout } from "../probe/task.ts";

/** One run of main against the stand-in for the student's class. */
export interface MainRun {
  maze: Maze;
  run: Run;
  /** What the stand-in's search reported. */
  outcome: boolean;
  /** The stream that the searched Maze was built from; undefined if none was built. */
  stream?: (typeof STREAMS)[number];
  fileWasOpen: boolean;
  /** Each call of FindExit, with the byte that its flag held. A FindExit that takes no cell has none. */
  starts: { cell?: Cell; flag: number }[];
  /** What main printed after the first of them. */
  output: string;
}

/** What main does, apart from the student's class. */
export interface Main extends MainSource {
  /** A main that dies on its way says nothing of the later steps, so such runs are only here if all of them died. */
  runs: MainRun[];
  alwaysDies: boolean;
  supply: Supply;
  /** The maze file was opened, under whatever name. */
  opened: boolean;
  /** The constructor takes a file name or the sizes, so main cannot hand it a fresh stream. */
  constructorReadsItself: boolean;
}

/** A main that starts this many searches is stopped. It is more than one for each cell. */
export const MAX_STARTS = 1024;

export async function observeMain(
  prober: Prober,
  layout: Layout,
  mazes: Maze[],
  plain: Supply,
): Promise<Main> {
  const { parts } = prober.traced;
  // One outcome is the opposite of its maze's, so that main cannot get by on reading the file itself.
  const scripts = [
    ...mazes.map((maze) => ({ maze, outcome: hasExit(maze) })),
    ...mazes.slice(-1).map((maze) => ({ maze, outcome: !hasExit(maze) })),
  ];
  const trials = scripts.map(({ maze, outcome }) => ({
    job: jobFor(maze, layout, { part: "main", flag: outcome }),
    read: (run: Run) => mainRunOf(maze, outcome, run),
  }));
  const runWith = async (supply: Supply, count?: number): Promise<MainRun[]> =>
    (await prober.withSupply(supply).run(trials.slice(0, count)))[0];
  const first = await runWith(plain);
  const supply = await findSupply(
    first.map(({ run }) => run),
    async (each) => (await runWith(each, 1))[0]?.run,
    plain,
  );
  const all = supply === plain ? first : await runWith(supply);
  const ended = all.filter(({ run }) => !crashed(run));
  const parameters = parts.construct?.parameters ?? [];
  return {
    ...readMain(parts),
    runs: ended.length > 0 ? ended : all,
    alwaysDies: ended.length === 0,
    supply,
    opened: all.some(({ run }) => readsMaze(run, supply)),
    constructorReadsItself:
      !parameters.some(isStream) ||
      (parameters.length > 2 && all.some(({ stream }) => stream === "partly-read")),
  };
}

function mainRunOf(maze: Maze, outcome: boolean, run: Run): MainRun {
  const events = eventsOf(run);
  const ready = events.find((event) => event.kind === "ready");
  const built = events.filter((event) => event.kind === "constructed");
  const searched = built.find((event) => event.row === ready?.row) ?? built[0];
  return {
    maze,
    run,
    outcome,
    stream: searched && STREAMS[searched.value],
    fileWasOpen: searched?.flag === 1,
    starts: events
      .filter((event) => event.kind === "started")
      .map(({ row, col, flag }) => ({ cell: row === -1 && col === -1 ? undefined : { row, col }, flag })),
    output: ready ? outputAfter(run, ready) : "",
  };
}
