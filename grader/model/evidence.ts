import * as z from "zod";

/** Indexes the `rows` it comes with, which hold the border, so it is also the course's own numbering. */
export const Cell = z.object({ row: z.number(), col: z.number() });
export type Cell = z.infer<typeof Cell>;

/** A maze in the course's symbols: `X` or `x` wall, `O` or space open, `E` exit, `*` and `+` marks. */
export const Picture = z.object({
  rows: z.array(z.string()),
  start: Cell.optional(),
  exit: Cell.optional(),
  /** Cells in the order they were walked. A wrong one may lie on a wall or off the grid. */
  route: z.array(Cell).optional(),
  /** The first wrong step or cell. */
  wrong: Cell.optional(),
});
export type Picture = z.infer<typeof Picture>;

/** One step of a search. Its marks stay for the frames after it. */
export const Frame = z.object({
  at: Cell,
  says: z.string(),
  marks: z.array(Cell.extend({ symbol: z.string() })),
});
export type Frame = z.infer<typeof Frame>;

export const Replay = z.object({
  rows: z.array(z.string()),
  expected: z.array(Frame),
  actual: z.array(Frame),
  /** Index of the first frame that differs by a mistake. It may lie past the end of a side that stops early. */
  partsAt: z.number(),
  /** A sentence that says where and why `actual` is cut, if the program went on after its last frame. */
  cut: z.string().optional(),
  /** The frames walk a returned path, not a search. Frame 0 is the start, and frame 1 the first letter. */
  of: z.literal("path").optional(),
});
export type Replay = z.infer<typeof Replay>;

/** The symbols of an edition whose mazes are not written in the usual ones. */
export const Symbols = z.object({
  wall: z.string(),
  open: z.string(),
  exit: z.string().optional(),
  visited: z.string(),
  /** Creature's mark for an explored cell off the route. Its `visited` marks the route. */
  tried: z.string().optional(),
});
export type Symbols = z.infer<typeof Symbols>;

/** What a student needs to check a verdict. Any of its text may come from the student's program. */
export const Evidence = z.object({
  message: z.string(),
  /** What the program was given: its standard input, its arguments, and the files of its working folder. */
  input: z.string().optional(),
  args: z.array(z.string()).optional(),
  files: z.record(z.string(), z.string()).optional(),
  /** The text of a maze file. */
  maze: z.string().optional(),
  /** The name to save `maze` under, if it is not maze.txt. */
  mazeFile: z.string().optional(),
  symbols: Symbols.optional(),
  /** Shell commands that show the fault once `maze` is saved. */
  reproduce: z.string().optional(),
  file: z.string().optional(),
  line: z.number().optional(),
  /** Output, to be shown as a diff against `actual`. */
  expected: z.string().optional(),
  actual: z.string().optional(),
  pictures: z.object({ expected: Picture.optional(), actual: Picture.optional() }).optional(),
  replay: Replay.optional(),
  /** The compiler's or a sanitizer's own words. */
  log: z.string().optional(),
});
export type Evidence = z.infer<typeof Evidence>;
