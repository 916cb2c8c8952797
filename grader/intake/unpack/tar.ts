import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { extract, type Header } from "tar-stream";
import { Refusal } from "../limits.ts";
import type { Archive, Room } from "./archive.ts";
import { fileMember, isWorthKeeping } from "./members.ts";
import { checkPathLength, type File, folderOf, LINK, type Member, nameFrom, SPECIAL } from "./tree.ts";

const CHUNK = 256 * 1024;

/**
 * A tar has no index, so it is read through once, keeping only the members that may be asked for.
 * libarchive-wasm would need all of it in memory, and drops the names in it that have accents.
 */
export async function openTar(file: File, room: Room, isGzipped: boolean): Promise<Archive> {
  const input = file.diskPath ? createReadStream(file.diskPath) : Readable.from([await file.read()]);
  const entries = extract({ filenameEncoding: "latin1" } as Parameters<typeof extract>[0]);
  const members: Member[] = [];
  let charged = 0;
  let promised = 0;
  // A header's size is charged at once, to refuse a bomb early; the bytes that really come are counted too.
  const chargeUpTo = (total: number): void => {
    room.bytes.spend(Math.max(0, total - charged));
    charged = Math.max(charged, total);
  };
  const counted = async function* (chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
    let seen = 0;
    for await (const chunk of chunks) {
      seen += chunk.length;
      chargeUpTo(seen);
      yield chunk;
    }
  };
  const collect = async (): Promise<void> => {
    for await (const entry of entries) {
      room.entries.spend();
      const { name, pax } = entry.header as Header & { pax?: { path?: string } };
      entry.header.name = pax?.path ?? nameFrom(Buffer.from(name, "latin1"));
      checkPathLength(Buffer.byteLength(entry.header.name));
      promised += entry.header.size;
      chargeUpTo(promised);
      const isKept = isFile(entry.header) && isWorthKeeping(entry.header.name, entry.header.size, room);
      const bytes = isKept ? await buffer(entry as AsyncIterable<Buffer>) : undefined;
      entry.resume();
      members.push(memberOf(entry.header, bytes));
    }
  };
  const sink = entries as unknown as NodeJS.WritableStream;
  const feed = isGzipped
    ? pipeline(input, createGunzip({ chunkSize: CHUNK }), counted, sink)
    : pipeline(input, counted, sink);
  const outcomes = await Promise.allSettled([collect(), feed]);
  const errors = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? outcome.reason : []));
  if (errors.length > 0) throw errors.find((error) => error instanceof Refusal) ?? errors[0];
  return { root: folderOf(file.name, members), close: () => {} };
}

function isFile({ type }: Header): boolean {
  return type === "file" || type === "contiguous-file";
}

function memberOf(header: Header, bytes: Buffer | undefined): Member {
  const { name, size, type } = header;
  if (type === "directory") return { kind: "folder", name };
  if (isFile(header)) return fileMember(name, size, bytes);
  const reason = type === "link" || type === "symlink" ? LINK : SPECIAL;
  return { kind: "unreadable", name, refusal: new Refusal("unreadable", reason) };
}
