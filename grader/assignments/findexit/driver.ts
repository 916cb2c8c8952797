import type { Run, Supply } from "#grader/sandbox/protocol";
import { isStream } from "#grader/source/declarator";
import { hasExit, type Maze } from "#reference/findexit/maze";
import type { Cell } from "#reference/grid";
import { findSupply, readsMaze } from "../shared/supply.ts";
import { type DriverSource, readDriver } from "./driver-source.ts";
import { eventsOf, outputAfter, STREAMS } from "./events.ts";
import type { Layout } from "./orders.ts";
import type { Prober } from "./prober.ts";

/** One run of main against the scripted Maze. */
export interface Visit {
  maze: Maze;
  run: Run;
  /** What the scripted search reported. */
  outcome: boolean;
  /** The stream that the searched Maze was built from; undefined if none was built. */
  stream?: (typeof STREAMS)[number];
  fileWasOpen: boolean;
  /** Each call of FindExit, with the byte that its flag held. */
  starts: (Cell & { flag: number })[];
  /** What main printed after the first of them. */
  output: string;
}

/** What main does, apart from the student's class. */
export interface Driver extends DriverSource {
  visits: Visit[];
  supply: Supply;
  /** The maze file was opened, under whatever name. */
  opened: boolean;
  /** The constructor takes a file name or the sizes, so main cannot hand it a fresh stream. */
  constructorReadsItself: boolean;
}

export async function observeDriver(prober: Prober, layout: Layout, mazes: Maze[]): Promise<Driver> {
  const { anatomy } = prober.traced;
  // One outcome is the opposite of its maze's, so that main cannot get by on reading the file itself.
  const scripts = [
    ...mazes.map((maze) => ({ maze, outcome: hasExit(maze) })),
    ...mazes.slice(-1).map((maze) => ({ maze, outcome: !hasExit(maze) })),
  ];
  const visit = async (supply: Supply, count = scripts.length): Promise<Visit[]> => {
    prober.supply = supply;
    const [visits] = await prober.run(
      scripts
        .slice(0, count)
        .map(({ maze, outcome }) =>
          prober.trial(maze, layout, { part: "main", flag: outcome }, (run) => visitOf(maze, outcome, run)),
        ),
    );
    return visits;
  };
  const plain = await visit({});
  const supply = await findSupply(
    plain.map(({ run }) => run),
    async (each) => (await visit(each, 1))[0]?.run,
  );
  prober.supply = supply;
  const visits = Object.keys(supply).length > 0 ? await visit(supply) : plain;
  const parameters = anatomy.construct?.parameters ?? [];
  return {
    ...readDriver(anatomy),
    visits,
    supply,
    opened: visits.some(({ run }) => readsMaze(run, supply)),
    constructorReadsItself:
      !parameters.some(isStream) ||
      (parameters.length > 2 && visits.some(({ stream }) => stream === "partly-read")),
  };
}

function visitOf(maze: Maze, outcome: boolean, run: Run): Visit {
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
      .map(({ row, col, flag }) => ({ row, col, flag })),
    output: ready ? outputAfter(run, ready) : "",
  };
}
