import { type Finding, review } from "#grader/model/finding";
import { type Maze, sizeOf } from "#reference/creature/maze";
import { nameOf, redraw } from "#reference/grid";
import { excerpt } from "../shared/excerpt.ts";
import type { Attempt, Driver } from "./driver.ts";
import { legendOf } from "./picture.ts";
import { pictureOf, reproduction } from "./reproduce.ts";

const MAX_LOADS = 40;

/** A failure only counts against the creature on a maze that Maze loaded rightly. */
export async function blame(
  driver: Driver,
  failures: Attempt[],
): Promise<{ fair: Attempt[]; misread?: Finding }> {
  const loads = await driver.run(
    "load",
    failures.slice(0, MAX_LOADS).map(({ maze }) => maze),
  );
  const wrong = new Map(loads.map((load) => [load.maze, misreading(driver, load)]));
  const fair = failures.filter(({ maze }) => wrong.has(maze) && !wrong.get(maze));
  const first = loads.find(({ maze }) => wrong.get(maze));
  if (!first) return { fair: failures };
  const { maze, picture, clear } = first;
  const misread = review(`${wrong.get(maze)}, so the creature could not be judged on it.`, {
    ...reproduction(driver, "load", maze),
    ...(driver.anatomy.readMaze ?? driver.anatomy.constructMaze)?.place,
    ...(picture === undefined
      ? { pictures: { expected: pictureOf(maze), actual: clear ? { rows: drawn(clear, maze) } : undefined } }
      : {
          expected: maze.rows.join("\n"),
          actual: excerpt(picture.replace(/\n+$/, "").replace(/[^\n -~]/g, "?")),
        }),
  });
  return { fair, misread };
}

function misreading(driver: Driver, load: Attempt): string | undefined {
  const { maze, picture, clear, exitRow = maze.exit.row, exitColumn = maze.exit.col } = load;
  if (load.loaded === undefined) {
    // A Maze that can load some files, and crashes on this one, fails its line like any crash.
    return driver.fit.loadsHandout
      ? undefined
      : `While Maze was reading this file, the program ${driver.explain(load).did}`;
  }
  // Either view can be faulty by itself; the maze is only misread if neither shows it.
  const views = [
    ...(picture === undefined ? [] : [legendOf(picture, maze) !== undefined]),
    ...(clear === undefined ? [] : [drawn(clear, maze).join() === maze.rows.join()]),
  ];
  if (views.length > 0 && !views.includes(true)) return "Maze misreads this file";
  const exit = `${exitRow},${exitColumn}`;
  return exit === nameOf(maze.exit)
    ? undefined
    : `Maze's getters put this file's exit at ${exit}, not ${nameOf(maze.exit)}`;
}

function drawn(clear: string, maze: Maze): string[] {
  const { width } = sizeOf(maze);
  return redraw(maze.rows, ({ row, col }) => (clear[row * width + col] === "1" ? " " : "x"));
}
