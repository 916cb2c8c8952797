const STEPS = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };

/** Every path from the start to the exit, by brute force and with none of the reference's code. */
export function* everyRoute(maze, at = maze.start, seen = []) {
  const here = `${at.row},${at.col}`;
  if (maze.rows[at.row]?.[at.col] !== " " || seen.includes(here)) return;
  if (at.row === maze.exit.row && at.col === maze.exit.col) return yield "";
  for (const [letter, [down, right]] of Object.entries(STEPS)) {
    for (const rest of everyRoute(maze, { row: at.row + down, col: at.col + right }, [...seen, here])) {
      yield letter + rest;
    }
  }
}

/** Every Creature maze with that many inner cells and its exit above the first, from every start. */
export function everyMaze(height: number, width: number) {
  return Array.from({ length: 2 ** (height * width) }, (_, walls) => {
    const cells = Array.from({ length: height * width }, (_, index) => ((walls >> index) & 1 ? "x" : " "));
    const inner = Array.from(
      { length: height },
      (_, row) => `x${cells.slice(row * width, (row + 1) * width).join("")}x`,
    );
    const rows = [`x ${"x".repeat(width)}`, ...inner, "x".repeat(width + 2)];
    const startAt = (index) => ({ row: Math.floor(index / width) + 1, col: (index % width) + 1 });
    return cells.flatMap((cell, index) =>
      cell === " " ? { rows, exit: { row: 0, col: 1 }, start: startAt(index) } : [],
    );
  }).flat();
}
