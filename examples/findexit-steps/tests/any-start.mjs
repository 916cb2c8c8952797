// A walk from 1,1 opens the cells, so each maze is legal. The start is one of them, and the exit comes last.
const MOVES = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };
const inside = (place) => Math.min(Math.max(place, 0), 7);

function mazeFile([moves, nth, hasExit]) {
  const cells = [[0, 0]];
  for (const move of ["E", ...moves])
    cells.push(cells.at(-1).map((place, axis) => inside(place + MOVES[move][axis])));
  const [height, width] = [0, 1].map((axis) => Math.max(...cells.map((cell) => cell[axis])) + 1);
  const rows = Array.from({ length: height }, () => Array(width).fill("X"));
  for (const [row, col] of cells) rows[row][col] = "O";
  const [row, col] = cells[nth % cells.length];
  const exit = cells.findLast((cell) => cell[1] === width - 1 && `${cell}` !== `${row},${col}`);
  if (hasExit && exit) rows[exit[0]][exit[1]] = "E";
  return `${height} ${width}\n${rows.map((each) => each.join("")).join("\n")}\n${row + 1} ${col + 1}\n`;
}

export default (fc) =>
  fc
    .tuple(
      fc.array(fc.constantFrom("E", "S", "W", "N"), { maxLength: 40, size: "max" }),
      fc.nat(40),
      fc.boolean(),
    )
    .map((choices) => ({ files: { "maze.txt": mazeFile(choices) } }));
