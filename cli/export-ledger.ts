import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "#grader/model/errors";
import { writeOutput } from "./output-file.ts";

const FILE_NAME = ".exported";

/** Hashes of exported files that can carry no mark of their own. A file that still has one may be replaced. */
export class ExportLedger {
  private readonly path: string;
  private readonly hashes: Set<string>;

  constructor(folder: string) {
    this.path = join(folder, FILE_NAME);
    const lines = existsSync(this.path) ? readFileSync(this.path, "utf8").split("\n").filter(Boolean) : [];
    if (!lines.every((line) => /^[\da-f]{64}$/.test(line))) {
      throw new InputError(
        `${this.path} is not the grader's list of exports. Move it, or write somewhere else.`,
      );
    }
    this.hashes = new Set(lines);
  }

  has(name: string, bytes: Buffer): boolean {
    return this.hashes.has(hashOf(name, bytes));
  }

  /** Comes before the files are written, so that an interrupted export can be run again. */
  async add(files: { name: string; bytes: Buffer }[]): Promise<void> {
    for (const { name, bytes } of files) this.hashes.add(hashOf(name, bytes));
    await writeOutput(this.path, `${[...this.hashes].join("\n")}\n`);
  }
}

function hashOf(name: string, bytes: Buffer): string {
  return createHash("sha256").update(`${name}\0`).update(bytes).digest("hex");
}
