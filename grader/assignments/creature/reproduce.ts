import { buildCommand } from "#grader/build/compiles";
import type { Evidence, Picture } from "#grader/model/evidence";
import { definesMain, isUnit } from "#grader/source/source";
import { type Maze, mazeText } from "#reference/creature/maze";
import { takesStream } from "./adapter.ts";
import { isPublic } from "./anatomy.ts";
import { SANITIZERS } from "./build-driver.ts";
import { Calls } from "./calls.ts";
import type { Driver, Task } from "./driver.ts";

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

/** The maze, and a small main that does what the driver did, since the student's own has another start. */
export function reproduction(driver: Driver, task: Task, maze: Maze): Pick<Evidence, "maze" | "reproduce"> {
  const { sources, creatureClass, mazeClass, construct, solve, atExit } = driver.anatomy;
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
  const statements = statementsOf(driver, task, maze);
  const readsMember = statements.some((statement) => /= c\.\w+;/.test(statement));
  const isHidden =
    readsMember ||
    [construct, task === "atExit" ? atExit : solve].some((each) => each && !isPublic(each, sources));
  const flags = [...(task === "sanitize" ? SANITIZERS : []), ...(isHidden ? ["-fno-access-control"] : [])];
  const reproduce = [
    "cat > try.cpp <<'END'",
    ...(takesStream(driver.anatomy) ? ["#include <fstream>"] : []),
    "#include <iostream>",
    "#include <string>",
    ...includes,
    "int main() {",
    ...statements.map((statement) => `  ${statement}`),
    "}",
    "END",
    `${buildCommand(driver.bench.rubric, ["try.cpp", ...units.map(({ name }) => name)], flags)} && ./program`,
  ].join("\n");
  return { maze: mazeText(maze), reproduce };
}

export function pictureOf({ rows, start, exit }: Maze): Picture {
  return { rows: [...rows], start, exit };
}

function statementsOf({ anatomy, fit }: Driver, task: Task, { start }: Maze): string[] {
  const calls = new Calls(anatomy, NAMES);
  const placing = fit.swapsStart ? new Calls(anatomy, { ...NAMES, row: NAMES.col, col: NAMES.row }) : calls;
  const reading = calls.call(anatomy.readMaze);
  const load = [
    'std::string name = "maze.txt";',
    takesStream(anatomy) && "std::ifstream file(name);",
    `${anatomy.mazeClass?.fullName} m${calls.initialiser(anatomy.constructMaze)};`,
    reading && `${reading};`,
  ];
  const place = [
    `int row = ${start.row}, col = ${start.col};`,
    `${anatomy.creatureClass?.fullName} c${placing.initialiser(anatomy.construct)};`,
  ];
  const picture = calls.print(anatomy.printMaze);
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
    load: [picture],
    atExit: [...place, `std::cout << std::boolalpha << ${calls.call(anatomy.atExit)} << "\\n";`],
    location: [...place, calls.print(anatomy.printLocation)],
  }[task];
  return [...load, ...rest].flatMap((statement) => statement || []);
}
