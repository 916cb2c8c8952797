import type { Maze } from "#reference/creature/maze";

/** Stands for all the runs on one maze that recorded the same. Most runs are right, and so alike for every student. */
export type Digest = object;

/** Enough for the right runs of each direction order. It bounds the memory, whatever the size of the class. */
const MAX_PER_MAZE = 64;
const MAX_LENGTH = 32 << 10;

const digests = new WeakMap<Maze, Map<string, Digest>>();

export function digestOf(maze: Maze, recorded: string): Digest {
  const known = digests.get(maze) ?? new Map<string, Digest>();
  const digest = known.get(recorded) ?? {};
  if (known.size < MAX_PER_MAZE && recorded.length < MAX_LENGTH)
    digests.set(maze, known.set(recorded, digest));
  return digest;
}

/** Works something out only the first time that a digest is seen. `key` names all else that the work depends on. */
export function oncePerDigest<Value>(): (digest: Digest, key: string, work: () => Value) => Value {
  const values = new WeakMap<Digest, Map<string, Value>>();
  return (digest, key, work) => {
    const known = values.get(digest) ?? new Map<string, Value>();
    if (!known.has(key)) values.set(digest, known.set(key, work()));
    return known.get(key) as Value;
  };
}
