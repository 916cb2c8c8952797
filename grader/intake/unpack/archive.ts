import { Allowance, LIMITS, Refusal } from "../limits.ts";
import { readStart } from "./disk.ts";
import type { File, Folder } from "./tree.ts";

export interface Archive {
  root: Folder;
  close(): void;
}

/** What the archives of one submission may still unpack. */
export interface Room {
  bytes: Allowance;
  entries: Allowance;
  /** For files that are not code, in archives that are held in memory. */
  otherBytes: number;
}

export function roomForOne(): Room {
  return {
    bytes: Allowance.ofBytes(LIMITS.unpackedBytes, "unpacked"),
    entries: Allowance.ofCount(LIMITS.archiveEntries, "entries in archives"),
    otherBytes: LIMITS.otherBytes,
  };
}

export function roomForClass(): Room {
  return {
    bytes: Allowance.ofBytes(8 * LIMITS.unpackedBytes, "unpacked"),
    entries: Allowance.ofCount(1_000_000, "entries in a download"),
    otherBytes: 8 * LIMITS.otherBytes,
  };
}

const TAR_MAGIC_AT = 257;
const OTHER_KINDS = ["7z\xbc\xaf", "Rar!\x1a\x07", "BZh", "\xfd7zXZ"];

/** Goes by the first bytes, since students rename one kind of archive to another to get past an upload form. */
export async function openArchive(file: File, room: Room): Promise<Archive> {
  if (!file.diskPath) room.bytes.spend(file.size);
  const bytes = file.diskPath ? readStart(file.diskPath, 512) : await file.read();
  const held = file.diskPath ? file : { ...file, read: async () => bytes };
  const start = bytes.toString("latin1", 0, 512);
  const isGzipped = start.startsWith("\x1f\x8b");
  if (isGzipped || start.startsWith("ustar", TAR_MAGIC_AT)) {
    return (await import("./tar.ts")).openTar(held, room, isGzipped);
  }
  if (start.startsWith("PK")) return (await import("./zip.ts")).openZip(held, room);
  if (OTHER_KINDS.some((magic) => start.startsWith(magic)))
    return (await import("./libarchive.ts")).openWithLibarchive(held, room);
  throw new Refusal("unreadable", "It is not a zip, 7z, RAR or tar archive, the kinds that can be opened.");
}
