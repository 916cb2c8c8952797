import { closeSync, readSync } from "node:fs";
import { Readable } from "node:stream";
import yauzl from "yauzl";
import { openForReading } from "./disk.ts";

const CHUNK = 256 * 1024;

/** Reads a zip on disk synchronously. yauzl makes two small reads for each entry, which the thread pool slows tenfold. */
export class ZipReader extends yauzl.RandomAccessReader {
  private readonly descriptor: number;

  constructor(path: Buffer) {
    super();
    this.descriptor = openForReading(path);
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, count?: number) => void,
  ): void {
    try {
      process.nextTick(done, null, readSync(this.descriptor, buffer, offset, length, position));
    } catch (error) {
      process.nextTick(done, error);
    }
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.chunks(start, end), { objectMode: false });
  }

  override close(done: (error: Error | null) => void): void {
    closeSync(this.descriptor);
    done(null);
  }

  private *chunks(start: number, end: number): Iterable<Buffer> {
    for (let position = start; position < end; position += CHUNK) {
      const chunk = Buffer.alloc(Math.min(CHUNK, end - position));
      yield chunk.subarray(0, readSync(this.descriptor, chunk, 0, chunk.length, position));
    }
  }
}
