import { randomUUID } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";

const CHECKSUM_BYTES = 4;

/**
 * A folder of bytes by key, which drops what was used longest ago. An entry appears whole or not at all, and a
 * reader gets a copy, so runs need no lock. Whatever goes wrong only means that the bytes are made again.
 */
export class Shelf {
  private bytesSincePruning = Number.POSITIVE_INFINITY;

  constructor(
    private readonly folder: string,
    private readonly maxBytes: number,
  ) {}

  read(key: string): Buffer | undefined {
    try {
      const path = join(this.folder, key);
      const entry = readFileSync(path);
      const bytes = entry.subarray(CHECKSUM_BYTES);
      if (!checksumOf(key, bytes).equals(entry.subarray(0, CHECKSUM_BYTES))) return undefined;
      utimesSync(path, new Date(), new Date());
      return bytes;
    } catch {
      return undefined;
    }
  }

  write(key: string, bytes: Buffer): void {
    const draft = join(this.folder, randomUUID());
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      writeFileSync(draft, checksumOf(key, bytes), { mode: 0o600 });
      appendFileSync(draft, bytes);
      renameSync(draft, join(this.folder, key));
      this.bytesSincePruning += bytes.length;
      if (this.bytesSincePruning > this.maxBytes / 10) this.prune();
    } catch {
      if (existsSync(draft)) rmSync(draft, { force: true });
    }
  }

  /** Leaves a tenth free, which may fill before the next pruning. A killed run's draft goes like any entry. */
  private prune(): void {
    this.bytesSincePruning = 0;
    const entries = readdirSync(this.folder).flatMap((name) => {
      const path = join(this.folder, name);
      const file = statSync(path, { throwIfNoEntry: false });
      return file ? { path, bytes: file.size, used: file.mtimeMs } : [];
    });
    let room = this.maxBytes * 0.9;
    for (const { path, bytes } of entries.sort((a, b) => b.used - a.used)) {
      room -= bytes;
      if (room < 0) rmSync(path, { recursive: true, force: true });
    }
  }
}

function checksumOf(key: string, bytes: Buffer): Buffer {
  const checksum = Buffer.alloc(CHECKSUM_BYTES);
  checksum.writeUInt32LE(crc32(bytes, crc32(key)));
  return checksum;
}
