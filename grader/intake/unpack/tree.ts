import { isUtf8 } from "node:buffer";
import yauzl from "yauzl";
import { compareText } from "#grader/model/file-names";
import { LIMITS, Refusal } from "../limits.ts";
import { pointerRefusal } from "../pointers.ts";

/** A folder on disk and the inside of an archive look alike, and nothing is read until it is asked for. */
export type Item = File | Folder | Unreadable;

export interface File {
  kind: "file";
  name: string;
  size: number;
  read(): Promise<Buffer>;
  /** Lets an archive on disk be opened in place. Bytes, since a name need not be UTF-8. */
  diskPath?: Buffer;
}

export interface Folder {
  kind: "folder";
  name: string;
  /** Sorted by name. */
  list(): Item[];
}

/** A link, a device or the like. */
export interface Unreadable {
  kind: "unreadable";
  name: string;
  refusal: Refusal;
}

export const LINK = pointerRefusal("a link to a file or folder").message;
export const PASSWORD = "It is protected by a password.";
export const SPECIAL = "It is not a regular file.";

/** An archive's member, named by its whole path. A folder's own entry is just that path. */
export type Member = File | Unreadable | { kind: "folder"; name: string };

/** Arranges an archive's members in folders. `..` and a leading `/` lead nowhere, so they are dropped. */
export function folderOf(name: string, members: Member[]): Folder {
  const placed = members.map((member) => ({
    member,
    steps: member.name
      .split(/[\\/]/, 2 * LIMITS.folderDepth)
      .filter((step) => !["", ".", ".."].includes(step)),
  }));
  return folderAt(name, placed, 0);
}

function folderAt(name: string, placed: { member: Member; steps: string[] }[], depth: number): Folder {
  const list = (): Item[] => {
    const items: Item[] = [];
    const folders = new Map<string, typeof placed>();
    for (const each of placed) {
      const step = each.steps[depth];
      if (step === undefined) continue;
      if (each.member.kind !== "folder" && depth === each.steps.length - 1) {
        items.push({ ...each.member, name: step });
      } else if (!folders.get(step)?.push(each)) folders.set(step, [each]);
    }
    for (const [step, inside] of folders) items.push(folderAt(step, inside, depth + 1));
    return items.sort(byName);
  };
  return { kind: "folder", name, list };
}

/**
 * A name that is not UTF-8 is in some code page of Windows, and nothing says which. The zip format's own, 437, has a
 * character for every byte, so names that differ stay apart.
 */
export function nameFrom(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  // In Chinese and Japanese, a backslash may be the second half of a character.
  return yauzl.getFileNameLowLevel(0, bytes, [], true).replace(/(?<=\P{ASCII})\\/gu, "＼");
}

export function checkPathLength(length: number): void {
  if (length <= LIMITS.pathLength) return;
  throw new Refusal("too-large", `Past the limit of ${LIMITS.pathLength} bytes for a path in an archive.`);
}

export function byName(a: { name: string }, b: { name: string }): number {
  return compareText(a.name, b.name);
}
