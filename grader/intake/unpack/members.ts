import { baseName, isArchive, isCpp, originalName } from "#grader/model/file-names";
import { clutterReason } from "../clutter.ts";
import { LIMITS, Refusal } from "../limits.ts";
import type { Room } from "./archive.ts";
import type { File } from "./tree.ts";

const NOT_KEPT = "Its archive is too large to keep more than the code. Unpack that, and grade again.";

/**
 * An archive that must be read from end to end keeps sources, archives, and course sites' receipts and metadata.
 * It keeps other files, such as write-ups, while there is room.
 */
export function isWorthKeeping(path: string, size: number, room: Room): boolean {
  const name = originalName(baseName(path));
  if (isArchive(name) || name.endsWith(".yml")) return true;
  if (isCpp(name) || /\.(txt|gitmodules)$/.test(name)) return size <= LIMITS.fileBytes;
  const isClutter = path.split("/").some((step) => !/^\.+$/.test(step) && clutterReason(step));
  if (isClutter || size > Math.min(room.otherBytes, LIMITS.otherBytes)) return false;
  room.otherBytes -= size;
  return true;
}

export function fileMember(name: string, size: number, bytes: Buffer | undefined): File {
  return {
    kind: "file",
    name,
    size,
    read: async () => bytes ?? Promise.reject(new Refusal("too-large", NOT_KEPT)),
  };
}
