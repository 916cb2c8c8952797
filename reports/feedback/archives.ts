import { once } from "node:events";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { ZipFile } from "yazl";
import type { ZipEntry } from "./route.ts";

/** With one date for all files, the same grades give the same bytes. */
const DATE = "2000-01-01T12:00:00";

/** Takes one entry at a time. A compressor for each of a large class's pages at once would take a gigabyte. */
export async function zipped(entries: Iterable<ZipEntry> | AsyncIterable<ZipEntry>): Promise<Buffer> {
  const zip = new ZipFile();
  const chunks: Buffer[] = [];
  const output = zip.outputStream.on("data", (chunk) => chunks.push(chunk));
  for await (const { path, bytes } of entries) {
    const input = Readable.from([bytes]);
    zip.addReadStream(input, path, { mtime: new Date(DATE), forceDosTimestamp: true });
    await once(input, "close");
  }
  const ended = once(output, "end");
  zip.end();
  await ended;
  return Buffer.concat(chunks);
}

/** An archive of the kind that `name` promises. Undefined for 7z, RAR and the others that we cannot write. */
export async function archiveNamed(name: string, entry: ZipEntry): Promise<Buffer | undefined> {
  if (/\.zipx?$/i.test(name)) return zipped([entry]);
  if (!/\.(tar|tgz|tar[^.]*\.gz)$/i.test(name)) return undefined;
  const tar = pack();
  tar.entry({ name: entry.path, mtime: new Date(`${DATE}Z`) }, entry.bytes);
  tar.finalize();
  const bytes = await buffer(tar as AsyncIterable<Buffer>);
  return /gz$/i.test(name) ? gzipSync(bytes) : bytes;
}
