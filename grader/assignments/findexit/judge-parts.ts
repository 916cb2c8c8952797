import { type Fault, type Findings, fail, pass, review } from "#grader/model/finding";
import { explainCrash } from "#grader/sandbox/explain";
import { crashed, isCostly, type Run } from "#grader/sandbox/protocol";
import { type Maze, mazeText } from "#reference/findexit/maze";
import type { Wording } from "#reference/findexit/output";
import { findSupply } from "../shared/supply.ts";
import { constructorOpensStream, outcomeOf } from "./anatomy.ts";
import { constructorBuildsMaze } from "./checks/constructor-builds-maze.ts";
import { inputFilename } from "./checks/input-filename.ts";
import { instantiatesMaze } from "./checks/instantiates-maze.ts";
import { invokesFindExit } from "./checks/invokes-findexit.ts";
import { opensFile } from "./checks/opens-file.ts";
import { outcomeMessage } from "./checks/outcome-message.ts";
import { type Printing, printOutput } from "./checks/print-output.ts";
import type { Construction } from "./construction.ts";
import { type Driver, observeDriver } from "./driver.ts";
import { judgeFlagStart } from "./judge-flag-start.ts";
import { judgeSearch } from "./judge-search.ts";
import { calibrate, providedLayout } from "./layout.ts";
import type { Layout } from "./orders.ts";
import type { Prober } from "./prober.ts";
import { smallestFault } from "./smallest.ts";
import type { Suite } from "./suite.ts";
import { isOwn } from "./traced-build.ts";

export interface Parts {
  /** The lines that could be judged. */
  findings: Findings;
  layout: Layout;
  mazesRun: number;
  /** The traced copy's own output, with nothing swapped in. */
  wholeRuns: { maze: Maze; run: Run }[];
}

/** Judges the constructor, Print, the search and main, each with correct parts in place of the others. */
export async function judgeParts(prober: Prober, suite: Suite, wording: Wording): Promise<Parts> {
  const { anatomy, hasMain } = prober.traced;
  const provided = providedLayout(anatomy.counts);
  const constructions = await constructAll(prober, provided, suite.all);
  const layout = await calibrate(prober, provided, constructions, wording);
  const driver = hasMain ? await observeDriver(prober, layout, suite.named) : undefined;
  const [printings, searches, wholeRuns] = await prober.run(
    isOwn(anatomy.print) && anatomy.grid ? suite.sample.map((maze) => prober.print(maze, layout)) : [],
    isOwn(anatomy.findExit) ? suite.all.map((maze) => prober.search(maze, layout, {})) : [],
    hasMain
      ? suite.named.map((maze) =>
          prober.trial(maze, { ...layout, skipsConstructor: false }, { part: "whole" }, (run) => ({
            maze,
            run,
          })),
        )
      : [],
  );
  const findings = {
    ...(await judgeConstructor(prober, layout, constructions)),
    ...(await judgePrint(prober, layout, printings, wording)),
    ...(await judgeSearch(prober, layout, searches, suite.all)),
    ...(driver && judgeDriver(prober, driver, wording)),
  };
  if (findings["found-flag"]?.verdict === "pass") {
    findings["found-flag"] = driver
      ? ((await judgeFlagStart(prober, layout, driver, searches, suite.sample)) ?? pass())
      : review("FindExit sets the flag rightly, but main does not build, so its starting value is unknown.");
  }
  return { findings, layout, mazesRun: Math.max(constructions.length, searches.length), wholeRuns };
}

/** A constructor that opens the file itself may do so under another name. */
async function constructAll(prober: Prober, layout: Layout, mazes: Maze[]): Promise<Construction[]> {
  const construct = async (count: number): Promise<Construction[]> =>
    (await prober.run(mazes.slice(0, count).map((maze) => prober.construct(maze, layout))))[0];
  const { anatomy } = prober.traced;
  if (anatomy.construct?.parameters.length === 0 || constructorOpensStream(anatomy)) {
    const runs = (await construct(1)).map(({ run }) => ({
      ...run,
      opened: run.opened.filter((file) => !file.succeeded),
    }));
    if (runs[0]?.opened.length) {
      prober.supply = await findSupply(runs, async (supply) => {
        prober.supply = supply;
        return (await construct(1))[0]?.run;
      });
    }
  }
  return construct(mazes.length);
}

async function judgeConstructor(
  prober: Prober,
  layout: Layout,
  constructions: Construction[],
): Promise<Findings> {
  const { construct, grid, counts } = prober.traced.anatomy;
  if (!isOwn(construct) || constructions.length === 0) return {};
  const names = counts.map((member) => member.name);
  const check = ({ rows, ...seen }: Construction): Fault | undefined => {
    if (rows) return grid && constructorBuildsMaze({ ...seen, rows }, layout, names);
    return badEnd(prober, "The constructor", seen.maze, seen.run);
  };
  const fault = await smallestFault(constructions, check, async (mazes) =>
    constructions.some(({ run }) => isCostly(run))
      ? []
      : (await prober.run(mazes.map((maze) => prober.construct(maze, layout))))[0],
  );
  if (fault) return { "constructor-builds-maze": fail({ ...construct.place, ...fault }) };
  return grid ? { "constructor-builds-maze": pass() } : {};
}

async function judgePrint(
  prober: Prober,
  layout: Layout,
  printings: (Printing & { run: Run })[],
  wording: Wording,
): Promise<Findings> {
  if (printings.length === 0) return {};
  const check = (seen: Printing & { run: Run }): Fault | undefined =>
    crashed(seen.run) ? badEnd(prober, "Print", seen.maze, seen.run) : printOutput(seen, wording);
  const fault = await smallestFault(printings, check, async (mazes) =>
    printings.some(({ run }) => isCostly(run))
      ? []
      : (await prober.run(mazes.map((maze) => prober.print(maze, layout))))[0],
  );
  return { "print-output": fault ? fail({ ...prober.traced.anatomy.print?.place, ...fault }) : pass() };
}

function judgeDriver({ traced }: Prober, driver: Driver, wording: Wording): Findings {
  // A main that dies on its way says nothing of the steps that it never got to.
  const visits = driver.visits.filter(({ run }) => !crashed(run));
  const seen = { ...driver, visits: visits.length > 0 ? visits : driver.visits };
  const { findExit } = traced.anatomy;
  const findings: Findings = {
    "input-filename": inputFilename(seen),
    "opens-file": opensFile(seen),
    "instantiates-maze": instantiatesMaze(seen),
    "invokes-findexit": invokesFindExit(seen),
    ...(findExit && outcomeOf(findExit) !== "none" && { "outcome-message": outcomeMessage(seen, wording) }),
  };
  const diedBefore = {
    "opens-file": !seen.opened,
    "input-filename": !seen.opened,
    "instantiates-maze": seen.visits.some(({ stream }) => !stream),
    "invokes-findexit": seen.visits.some(({ starts }) => starts.length === 0),
    "outcome-message": findings["outcome-message"]?.verdict !== "pass",
  };
  for (const [id, died] of Object.entries(diedBefore)) {
    if (died && visits.length === 0) findings[id] = review("main crashes or hangs before it gets this far.");
  }
  return findings;
}

function badEnd({ bench }: Prober, part: string, maze: Maze, run: Run): Fault {
  const { mistake, did } = crashed(run)
    ? explainCrash(run, bench.rubric.limits)
    : { mistake: "refuses a legal maze", did: "ended the program" };
  return {
    mistake,
    message: `${part} ${did}, on this legal maze.`,
    maze: mazeText(maze),
    pictures: { expected: { rows: [...maze.rows] } },
  };
}
