import { buildCommand } from "#grader/build/compiles";
import type { Evidence, Picture } from "#grader/model/evidence";
import { definesMain, isUnit } from "#grader/source/source";
import { drawn, mazeText, SYMBOLS } from "#reference/creature/maze";
import type { Cell } from "#reference/grid";
import { isPublic } from "../../shared/parts.ts";
import { SANITIZERS } from "../../shared/sanitizer-report.ts";
import { Calls } from "../parts/calls.ts";
import { takesStream } from "../parts/maze-parts.ts";
import type { Attempt, Setup, Task } from "../probe/probe.ts";

type Trial = Pick<Attempt, "task" | "maze" | "setup">;

const NAMES = {
  maze: "m",
  creature: "c",
  row: "row",
  col: "col",
  path: "path",
  out: "std::cout",
  name: "name",
  file: "file",
};

/** The maze, and a small main that does what the probe did, since the student's own has another start. */
export function reproduction(
  trial: Trial,
  flags = trial.task === "sanitize" ? SANITIZERS : [],
): Pick<Evidence, "maze" | "mazeFile" | "symbols" | "reproduce"> {
  const { parts, rubric, mend, symbols, supply } = trial.setup;
  const { sources, creatureClass, mazeClass, construct, solve, atExit, handover } = parts;
  const homes = [...new Set([mazeClass?.place.file, creatureClass?.place.file])];
  const includes = sources
    .filter(({ name }) => homes.includes(name))
    .map((source) =>
      definesMain(source)
        ? `#define main own_main\n#include "${source.name}"\n#undef main`
        : `#include "${source.name}"`,
    );
  const units = sources.filter(
    (each) => isUnit(each.name) && !definesMain(each) && !homes.includes(each.name),
  );
  const isHidden =
    handover?.by === "member" ||
    [construct, trial.task === "atExit" ? atExit : solve].some((each) => each && !isPublic(each, sources));
  const build = buildCommand(
    rubric,
    ["try.cpp", ...units.map(({ name }) => name)],
    [...flags, ...(isHidden ? ["-fno-access-control"] : [])],
  );
  const reproduce = [
    ...(mend ? [`# First ${mend.task}. The grader ran a copy with that change.`] : []),
    "cat > try.cpp <<'END'",
    ...(takesStream(parts) ? ["#include <fstream>"] : []),
    "#include <iostream>",
    "#include <string>",
    ...includes,
    "int main() {",
    ...statementsOf(trial.task, trial.maze.start, trial.setup).map((statement) => `  ${statement}`),
    "}",
    "END",
    `${build} && ${supply?.input ? "echo maze.txt | " : ""}./program`,
  ].join("\n");
  const isStock = Object.values(symbols).join() === Object.values(SYMBOLS).join();
  return {
    maze: mazeText(trial.maze, symbols),
    mazeFile: supply?.alias,
    symbols: isStock
      ? undefined
      : { wall: symbols.wall, open: symbols.open, visited: symbols.path, tried: symbols.visited },
    reproduce,
  };
}

export function pictureOf({ maze, setup }: Trial): Picture {
  return { rows: drawn(maze, setup.symbols), start: maze.start, exit: maze.exit };
}

/** The body of a main that does a task of the probe's. */
export function statementsOf(
  task: Task,
  start: Cell,
  { parts, takesColumnFirst }: Pick<Setup, "parts" | "takesColumnFirst">,
): string[] {
  const calls = new Calls(parts, NAMES);
  const placing = takesColumnFirst ? new Calls(parts, { ...NAMES, row: NAMES.col, col: NAMES.row }) : calls;
  const reading = calls.call(parts.readMaze);
  const load = [
    'std::string name = "maze.txt";',
    takesStream(parts) && "std::ifstream file(name);",
    `${parts.mazeClass?.fullName} m${calls.initialiser(parts.constructMaze)};`,
    reading && `${reading};`,
  ];
  const place = [
    `int row = ${start.row}, col = ${start.col};`,
    `${parts.creatureClass?.fullName} c${placing.initialiser(parts.construct)};`,
  ];
  const picture = calls.print(parts.printMaze);
  const solve = [
    ...place,
    "std::string path;",
    calls.solve(),
    'std::cout << "Path: " << path << "\\n";',
    picture,
  ];
  const rest = {
    solve,
    sanitize: solve,
    nesting: solve,
    load: [picture],
    atExit: [...place, `std::cout << std::boolalpha << ${calls.call(parts.atExit)} << "\\n";`],
    location: [...place, calls.print(parts.printLocation)],
  }[task];
  return [...load, ...rest].flatMap((statement) => statement || []);
}
