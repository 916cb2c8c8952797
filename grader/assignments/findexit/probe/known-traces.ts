import type { Maze } from "#reference/findexit/maze";
import { remembered } from "../remembered.ts";

interface Known {
  reading: string;
  trace: string;
  seen: unknown;
}

/** Right searches are written in only a few ways. Each that is kept for the whole suite takes some 10 MB. */
const KEPT_PER_MAZE = 5;

const knownOf = remembered((_: Maze): Known[] => []);

/**
 * Reads a trace only if no recent submission left the same on this maze. The bytes themselves are compared, so
 * that no student's program can pass off its trace as another's. `reading` names all else that `read` depends on.
 */
export function readOnce<Seen>(maze: Maze, reading: string, bytes: Buffer, read: () => Seen): Seen {
  const [known, trace] = [knownOf(maze), bytes.toString("latin1")];
  const index = known.findIndex((each) => each.reading === reading && each.trace === trace);
  const [entry = { reading, trace, seen: read() }] = index < 0 ? [] : known.splice(index, 1);
  if (known.unshift(entry) > KEPT_PER_MAZE) known.pop();
  return entry.seen as Seen;
}
