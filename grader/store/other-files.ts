import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Keep } from "../intake/other-files.ts";

/** Stores students' other files under their hashes, so that no name or extension of theirs reaches the disk. */
export function keeperIn(outDir: string): Keep {
  return (hash, bytes) => {
    const path = pathOf(outDir, hash);
    if (existsSync(path)) return;
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, bytes, { fsync: false });
  };
}

export function readOtherFile(outDir: string, hash: string): Buffer | undefined {
  const path = pathOf(outDir, hash);
  return /^[\da-f]+$/.test(hash) && existsSync(path) ? readFileSync(path) : undefined;
}

function pathOf(outDir: string, hash: string): string {
  return join(outDir, "other-files", hash);
}
