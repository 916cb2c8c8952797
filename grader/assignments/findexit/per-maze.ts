import type { Maze } from "#reference/findexit/maze";

/** Works out once for each maze what every submission of the class needs of it. */
export function perMaze<Value>(work: (maze: Maze) => Value): (maze: Maze) => Value {
  const known = new WeakMap<Maze, Value>();
  return (maze) => {
    if (!known.has(maze)) known.set(maze, work(maze));
    return known.get(maze) as Value;
  };
}
