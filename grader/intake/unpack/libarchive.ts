import { ArchiveReader, libarchiveWasm } from "libarchive-wasm";
import { Refusal } from "../limits.ts";
import type { Archive, Room } from "./archive.ts";
import { fileMember, isWorthKeeping } from "./members.ts";
import { checkPathLength, type File, folderOf, LINK, type Member, PASSWORD, SPECIAL } from "./tree.ts";

type Entry = NonNullable<ReturnType<ArchiveReader["nextEntry"]>>;

/** Opens 7z, RAR, tar.bz2 and tar.xz. They are packed as one stream, so every member counts against the limit. */
export async function openWithLibarchive(file: File, room: Room): Promise<Archive> {
  if (file.diskPath) room.bytes.spend(file.size);
  const { buffer, byteOffset, length } = await file.read();
  // A damaged archive can spoil the module's memory, so each gets a module of its own.
  const library = await libarchiveWasm();
  const members: Member[] = [];
  try {
    const reader = new ArchiveReader(library, new Int8Array(buffer, byteOffset, length));
    for (const entry of reader.entries()) members.push(memberOf(entry, room));
    // The reader ends quietly on a header that it cannot read.
    const complaint = library.error_string(reader.archive);
    if (complaint || members.length === 0) throw new Error(complaint || "no file can be found in it");
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) throw new Error("it breaks off, or holds no archive");
    throw /encrypt/i.test((error as Error).message) ? new Refusal("unreadable", PASSWORD) : error;
  }
  // The reader writes * for any letter with an accent, which would make one student of two.
  const blurred = members.map(({ name }) => name).filter((name) => name.includes("*"));
  if (new Set(blurred).size < blurred.length)
    throw new Refusal("unreadable", "It holds names that cannot be told apart until it is unpacked.");
  return { root: folderOf(file.name, members), close: () => {} };
}

function memberOf(entry: Entry, room: Room): Member {
  const [name, size, type] = [entry.getPathname(), entry.getSize(), entry.getFiletype()];
  room.entries.spend();
  // Sizes come as 32-bit numbers, so one of 2 GB may be negative.
  room.bytes.spend(size >>> 0);
  checkPathLength(Buffer.byteLength(name));
  if (name === "")
    throw new Refusal("unreadable", "It holds a file whose name cannot be read. Unpack it and grade again.");
  if (type === "Directory") return { kind: "folder", name };
  const isLink = type === "SymbolicLink" || entry.getHardlinkTarget() !== "";
  if (isLink || type !== "File")
    return { kind: "unreadable", name, refusal: new Refusal("unreadable", isLink ? LINK : SPECIAL) };
  if (!isWorthKeeping(name, size, room)) return fileMember(name, size, undefined);
  const bytes = Buffer.from(entry.readData() ?? []);
  if (bytes.length !== size) throw new Error("a file in it breaks off");
  return fileMember(name, size, bytes);
}
