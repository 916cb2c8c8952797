import { closeSync, constants, lstatSync, openSync, readdirSync, readSync, realpathSync } from "node:fs";
import { Refusal, refusalFor } from "../limits.ts";
import { byName, type Item, LINK, nameFrom, SPECIAL } from "./tree.ts";

export interface DiskOptions {
  /** Real, absolute paths to leave out. */
  exclude: string[];
  /** How many levels down the links are the instructor's own, and so are followed. */
  linkDepth: number;
}

// The calls are synchronous: on files this small, they are several times faster than the thread pool.
export function diskItem(name: string, path: Buffer, options: DiskOptions): Item {
  try {
    const real = options.linkDepth > 0 ? realpathSync.native(path, "buffer") : path;
    const stats = lstatSync(real);
    if (stats.isDirectory()) return { kind: "folder", name, list: () => listFolder(real, options) };
    if (stats.isFile()) {
      const { size } = stats;
      return { kind: "file", name, size, diskPath: real, read: async () => readStart(real, size) };
    }
    throw new Refusal("unreadable", stats.isSymbolicLink() ? LINK : SPECIAL);
  } catch (error) {
    return { kind: "unreadable", name, refusal: refusalFor(error) };
  }
}

/** The flags hold even if the file has become a link or a FIFO since it was listed. */
export function openForReading(path: Buffer): number {
  return openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
}

export function readStart(path: Buffer, length: number): Buffer {
  const descriptor = openForReading(path);
  try {
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, length, 0));
  } finally {
    closeSync(descriptor);
  }
}

function listFolder(folder: Buffer, { exclude, linkDepth }: DiskOptions): Item[] {
  return readdirSync(folder, "buffer")
    .flatMap((name) => {
      const path = Buffer.concat([folder, Buffer.from("/"), name]);
      if (exclude.includes(path.toString())) return [];
      const item = diskItem(nameFrom(name), path, { exclude, linkDepth: linkDepth - 1 });
      const leadsToExcluded = exclude.some((excluded) => excluded.startsWith(`${path}/`));
      return leadsToExcluded && item.kind === "folder" && item.list().length === 0 ? [] : item;
    })
    .sort(byName);
}
