import { createHash } from "node:crypto";
import { clutterReason } from "./clutter.ts";
import { LIMITS, refusalFor } from "./limits.ts";
import type { Item } from "./unpack/tree.ts";

/** Past this much, files count by their size alone. */
const MOST_READ = 128 * 2 ** 20;

/** A hash of the bytes in these files and folders, whatever their names. Undefined if there is no file. */
export async function digestOf(items: Item[]): Promise<string | undefined> {
  const parts: string[] = [];
  const queue = [...items];
  let read = 0;
  for (const item of queue) {
    try {
      if (item.kind === "folder") {
        const room = Math.max(0, LIMITS.files - queue.length);
        queue.push(
          ...item
            .list()
            .filter(({ name }) => !clutterReason(name))
            .slice(0, room),
        );
      } else if (item.kind === "unreadable") parts.push(item.refusal.message);
      else if (read + item.size > MOST_READ) parts.push(String(item.size));
      else {
        read += item.size;
        parts.push(hashOf(await item.read()));
      }
    } catch (error) {
      parts.push(refusalFor(error).message);
    }
  }
  return parts.length > 0 ? hashOf(parts.sort().join()) : undefined;
}

function hashOf(data: Buffer | string): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 16);
}
