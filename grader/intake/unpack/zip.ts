import { buffer } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { Refusal } from "../limits.ts";
import type { Archive, Room } from "./archive.ts";
import { checkPathLength, type File, folderOf, LINK, type Member, nameFrom, PASSWORD } from "./tree.ts";
import { ZipReader } from "./zip-reader.ts";

const UTF8_FLAG = 0x800;
const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;
const METHODS: Record<number, string> = {
  9: "Deflate64",
  12: "bzip2",
  14: "LZMA",
  93: "Zstandard",
  95: "xz",
  98: "PPMd",
};

/** Reads only the zip's index, so members that nobody asks for cost nothing, however large. */
export async function openZip(file: File, room: Room): Promise<Archive> {
  const zip = await zipFileOf(file);
  try {
    room.entries.spend(zip.entryCount);
    const members: Member[] = [];
    for await (const entry of zip.eachEntry()) members.push(memberOf(zip, entry));
    return { root: folderOf(file.name, members), close: () => zip.close() };
  } catch (error) {
    zip.close();
    throw error;
  }
}

async function zipFileOf(file: File): Promise<ZipFile> {
  // yauzl's own decoding would refuse the whole zip for one odd path.
  const options = { autoClose: false, decodeStrings: false };
  if (!file.diskPath) return yauzl.fromBufferPromise(await file.read(), options);
  const reader = new ZipReader(file.diskPath);
  try {
    return await yauzl.fromRandomAccessReaderPromise(reader, file.size, options);
  } catch (error) {
    reader.close(() => {});
    throw error;
  }
}

function memberOf(zip: ZipFile, entry: Entry): Member {
  // Many programs write UTF-8 without the flag that says so. Some add the name in Unicode as an extra field.
  const unicode = yauzl.getFileNameLowLevel(UTF8_FLAG, entry.fileNameRaw, entry.extraFields, false);
  const name = unicode.includes("\ufffd") ? nameFrom(entry.fileNameRaw) : unicode;
  checkPathLength(Buffer.byteLength(name));
  if (name.endsWith("/")) return { kind: "folder", name };
  if (((entry.externalFileAttributes >>> 16) & FILE_TYPE) === SYMBOLIC_LINK) {
    return { kind: "unreadable", name, refusal: new Refusal("unreadable", LINK) };
  }
  return { kind: "file", name, size: entry.uncompressedSize, read: () => readEntry(zip, entry) };
}

async function readEntry(zip: ZipFile, entry: Entry): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Refusal("unreadable", PASSWORD);
  if (!entry.canDecodeFileData()) {
    const method = METHODS[entry.compressionMethod] ?? `method ${entry.compressionMethod}`;
    const remedy = "Unpack the zip with 7-Zip or Windows Explorer, and grade the folder.";
    throw new Refusal("unreadable", `It is packed with ${method}, which the grader cannot unpack. ${remedy}`);
  }
  // Limits go by the unpacked size, which yauzl enforces. This keeps the packed size in step with it.
  if (entry.compressedSize > 2 * entry.uncompressedSize + 1024) throw new Error("impossible sizes");
  const bytes = await buffer(await zip.openReadStreamPromise(entry));
  if (crc32(bytes) !== entry.crc32) throw new Error("wrong checksum");
  return bytes;
}
