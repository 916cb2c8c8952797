import { closeSync, openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Decided, decisionFiles, journalPath, readDecisions, stampOf } from "./decisions.ts";

/** Tells what has happened to a folder's decisions since this was made. Make it before they are read. */
export class Arrivals {
  private readonly folder: string;
  /** How many bytes of the journal have been read. */
  private read: number;
  private folderStamp: string;
  private readonly judgedStamp: string;
  private readonly fileStamps: Map<string, string>;

  constructor(private readonly outDir: string) {
    this.folder = join(outDir, "decisions");
    this.read = this.journalSize();
    this.folderStamp = stampOf(this.folder);
    this.judgedStamp = this.stampOf("judged");
    this.fileStamps = this.stampAll();
  }

  /** Looks at every file, so it also notices one that was edited by hand. */
  isUnchanged(): boolean {
    return this.judgedStamp === this.stampOf("judged") && isDeepStrictEqual(this.fileStamps, this.stampAll());
  }

  /**
   * Passes `take` the actions that any process has saved since, in time that does not grow with the class. False where
   * `take` declines them, or the journal does not account for the folder's stamp, as after a git pull.
   */
  pass(take: (arrived: Decided) => boolean): boolean {
    const unread = this.unread();
    const entries = [...unread.toString().matchAll(/^([\w-]+\.jsonl)\t(.*)\t(.*)\n/gm)];
    const stamp = entries.reduce(
      (known, [, , before, after = ""]) => (before === known ? after : known),
      this.folderStamp,
    );
    if (stamp !== stampOf(this.folder) || this.judgedStamp !== this.stampOf("judged")) return false;
    const names = entries.map(([, name = ""]) => name);
    if (!take(readDecisions(this.outDir, names))) return false;
    for (const name of names) this.fileStamps.set(name, this.stampOf(name));
    this.folderStamp = stamp;
    this.read += unread.length;
    return true;
  }

  private unread(): Buffer {
    const bytes = Buffer.alloc(Math.max(0, this.journalSize() - this.read));
    if (bytes.length === 0) return bytes;
    const fd = openSync(journalPath(this.outDir), "r");
    try {
      return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, this.read));
    } finally {
      closeSync(fd);
    }
  }

  private journalSize(): number {
    return statSync(journalPath(this.outDir), { throwIfNoEntry: false })?.size ?? 0;
  }

  private stampAll(): Map<string, string> {
    return new Map(decisionFiles(this.outDir).map((name) => [name, this.stampOf(name)]));
  }

  private stampOf(name: string): string {
    return stampOf(join(this.folder, name));
  }
}
