import { quote } from "shlex";
import { buildCommand } from "#grader/build/compiles";
import { includedBy } from "#grader/build/includes";
import type { Evidence, Picture } from "#grader/model/evidence";
import { definesMain, isUnit, type Source } from "#grader/source/source";
import { drawn, mazeText, SYMBOLS } from "#reference/creature/maze";
import type { Cell } from "#reference/grid";
import { isPublic } from "../../shared/parts.ts";

import { SANITIZERS } from "../../shared/sanitizer-report.ts";
import { Calls, declarationFor } from "../parts/calls.ts";
import { takesStream } from "../parts/maze-parts.ts";
import { type Attempt, needsMaze, type Setup, type Task } from "../probe/probe.ts";

type Trial = Pick<Attempt, "task" | "maze" | "setup">;

export const BY_LUCK = "The output may not show this fault, since an unset variable can be right by luck.";

const TO_WINDOWS = `perl -pi -e 's/\\r?\\n/\\r\\n/'`;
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
  {
    flags = trial.task === "sanitize" ? SANITIZERS : [],
    comment,
  }: { flags?: string[]; comment?: string } = {},
): Pick<Evidence, "maze" | "mazeFile" | "symbols" | "reproduce"> {
  const { task, setup } = trial;
  const { parts, rubric, correction, symbols, supply, hasWindowsLineEnds } = setup;
  const { sources, construct, handover } = parts;
  const called = { atExit: parts.atExit, location: parts.printLocation }[task as string] ?? parts.solve;
  const printer = task === "location" ? parts.printLocation : parts.printMaze;
  const isHidden =
    handover?.by === "member" ||
    [construct, called, printer].some((each) => each && !isPublic(each, sources));
  const { included, units } = filesOf(setup);
  const build = buildCommand(
    rubric,
    ["try.cpp", ...units],
    [...flags, ...(isHidden ? ["-fno-access-control"] : [])],
  );
  const hasMaze = needsMaze(task, parts);
  const reproduce = [
    correction?.task && `# First ${correction.task}. The grader ran a copy with that change.`,
    correction?.task && "# The output may not show this fault until then.",
    comment && `# ${comment}`,
    hasMaze &&
      hasWindowsLineEnds &&
      `${TO_WINDOWS} ${quote(supply?.alias ?? "maze.txt")} # Windows line ends`,
    "cat > try.cpp <<'END'",
    takesStream(parts) && "#include <fstream>",
    "#include <iostream>",
    task === "location" && "#include <sstream>",
    "#include <string>",
    ...included.map((source) =>
      definesMain(source)
        ? `#define main own_main\n#include "${source.name}"\n#undef main`
        : `#include "${source.name}"`,
    ),
    declarationFor(printer, parts),
    "int main() {",
    ...statementsOf(task, trial.maze.start, setup).map((statement) => `  ${statement}`),
    "}",
    "END",
    `${build} && ${supply?.input ? "echo maze.txt | " : ""}./program`,
  ]
    .filter(Boolean)
    .join("\n");
  if (!hasMaze) return { reproduce };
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
  { parts, order }: Pick<Setup, "parts" | "order">,
): string[] {
  const calls = new Calls(parts, NAMES);
  const placing =
    order === "column first" ? new Calls(parts, { ...NAMES, row: NAMES.col, col: NAMES.row }) : calls;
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
    'std::cout << "Path: " << path << std::endl;',
    picture,
  ];
  const rest = {
    solve,
    sanitize: solve,
    nesting: solve,
    load: [picture],
    atExit: [...place, `std::cout << std::boolalpha << bool(${calls.call(parts.atExit)}) << "\\n";`],
    // On cout itself, a << that ignores its stream would look right.
    location: [
      ...place,
      "std::ostringstream out;",
      new Calls(parts, { ...NAMES, out: "out" }).print(parts.printLocation),
      'std::cout << "\\nThe stream holds [" << out.str() << "]\\n";',
    ],
  }[task];
  return [...(needsMaze(task, parts) ? load : []), ...rest].flatMap((statement) => statement || []);
}

/** The files that try.cpp includes, and those that are compiled with it. */
function filesOf({ parts: { sources, mazeClass, creatureClass }, needsMain }: Setup): {
  included: Source[];
  units: string[];
} {
  const homes = [mazeClass?.place.file, creatureClass?.place.file];
  const outermost = (files: Source[]): Source[] =>
    files.filter(
      (each) =>
        !files.some((other) => other !== each && isUnit(each.name) && includedBy(other, sources).has(each)),
    );
  const isIncluded = (each: Source): boolean =>
    homes.includes(each.name) || (!!needsMain && definesMain(each));
  const used = outermost(
    sources.filter((each) => isIncluded(each) || (isUnit(each.name) && !definesMain(each))),
  );
  const included = used.filter(isIncluded);
  // A header without a guard must not come twice.
  const isRepeated = (each: Source): boolean =>
    included.some((other) => includedBy(other, sources).has(each) && !includedBy(each, sources).has(other));
  return {
    included: included.filter((each) => !isRepeated(each)),
    units: used.filter((each) => !isIncluded(each)).map(({ name }) => name),
  };
}
