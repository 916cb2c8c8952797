import { isDeepStrictEqual } from "node:util";
import type { Build } from "#grader/build/course-build";
import type { Workbench } from "#grader/build/workbench";
import type { Witness } from "#grader/judging/judge";
import { Evidence } from "#grader/model/evidence";
import { mazeText } from "#reference/findexit/maze";
import { STOCK_RULES } from "#reference/findexit/rules";
import { DEFAULT_MAZE_FILE } from "../../shared/supply.ts";
import type { Found } from "../checks/check.ts";
import type { Edition } from "../edition.ts";
import type { Observations } from "../observe/observations.ts";
import type { Observing } from "../observe/observe.ts";
import { type Chosen, choose, type OnMaze, shows } from "./choose.ts";
import { commandsFor } from "./commands.ts";
import { searchEvidence } from "./search-evidence.ts";

/** Shows each fault on the smallest maze on which the student's own program shows it, and as little else as can be. */
export function witnessOf(
  observing: Observing,
  bench: Workbench,
  build: Build,
  edition: Edition,
): Witness<Observations, Found> {
  const { runner, alone } = observing;
  const { files, rules } = edition;
  return async (faults, recheck, others) => {
    const [first, ...rest] = faults.filter((fault): fault is OnMaze => !!fault.on);
    if (!first || first !== faults[0]) return Evidence.parse(faults[0]);
    const { fault, real, alsoFailing } = await choose([first, ...rest], recheck, others, observing);
    const { maze, seenIn, died } = fault.on;
    const shown: Found = {
      pictures: seenIn === "main" ? undefined : { expected: { rows: [...maze.rows] } },
      ...fault,
      isVisible: shows(fault, real),
      ...(await searchEvidence(fault, real, recheck, observing, edition)),
    };
    // A crash without a line of its own, such as a search that never ends, has that of the mistake behind it.
    const cause = alsoFailing.find((other) => other.fault.inSearch)?.fault;
    const place = seenIn === "crashes" &&
      died && { file: cause?.file, line: cause?.line, ...(await runner?.placeOf(maze, died, build.sources)) };
    return Evidence.parse({
      ...shown,
      ...place,
      message: shown.message + remarkOn(alsoFailing, shown),
      maze: mazeText(maze),
      mazeFile: files.input === DEFAULT_MAZE_FILE ? undefined : files.input,
      symbols: isDeepStrictEqual(rules.symbols, STOCK_RULES.symbols) ? undefined : rules.symbols,
      reproduce:
        runner && commandsFor(shown, build, bench.rubric, runner.supply, alone?.prober.traced.parts.findExit),
    });
  };
}

/** Names the other mistakes that the output or the replay shows besides this one. */
function remarkOn(alsoFailing: Chosen["alsoFailing"], { isVisible, replay, on }: Found): string {
  const inOutput = alsoFailing.filter(
    ({ fault }) => isVisible && fault.isVisible !== false && on?.seenIn !== "main",
  );
  const inReplay = alsoFailing.filter((other) => replay && other.fault.inSearch && !inOutput.includes(other));
  const sentence = (where: string, others: Chosen["alsoFailing"]): string => {
    const lines = new Intl.ListFormat("en").format(others.map(({ line }) => line));
    return lines && ` ${where} shows what is wrong under ${lines} too.`;
  };
  return sentence("This maze", inOutput) + sentence("The replay", inReplay);
}
