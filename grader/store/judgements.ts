import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { Examination } from "../model/examination.ts";
import type { HandedIn } from "../model/handed-in.ts";
import { hashOf } from "../model/hash.ts";
import type { Judging } from "../model/results.ts";
import { fingerprintOf } from "../scoring/fingerprint.ts";
import { settingsOf } from "./cache.ts";

/**
 * The findings on TAs' copies. They travel with the decisions, so that one TA with a compiler serves all.
 * A file is named for its contents and never changed, so git has nothing to merge.
 */
export class Judgements {
  private readonly folder: string;
  private readonly course: string;
  private readonly names: string[];

  constructor(outDir: string, judging: Judging) {
    this.folder = join(outDir, "decisions", "judged");
    this.course = hashOf([settingsOf(judging), judging.code]);
    this.names = existsSync(this.folder) ? readdirSync(this.folder).sort() : [];
  }

  /** Should two machines have judged one copy differently, every clone takes the same file. */
  read(work: HandedIn, copy: string): Examination | undefined {
    const prefix = this.prefixOf(work, copy);
    for (const name of this.names.filter((each) => each.startsWith(prefix))) {
      try {
        return Examination.parse(JSON.parse(readFileSync(join(this.folder, name), "utf8")));
      } catch {
        // A damaged one is judged again.
      }
    }
    return undefined;
  }

  write(work: HandedIn, copy: string, judgement: Examination): void {
    const name = `${this.prefixOf(work, copy)}-${hashOf(judgement).slice(0, 8)}.json`;
    mkdirSync(this.folder, { recursive: true });
    writeFileAtomic.sync(join(this.folder, name), `${JSON.stringify(judgement)}\n`);
    this.names.push(name);
    this.names.sort();
  }

  private prefixOf(work: HandedIn, copy: string): string {
    return hashOf([this.course, fingerprintOf(work), work.ignored.map(({ name }) => name), copy]).slice(
      0,
      24,
    );
  }
}
