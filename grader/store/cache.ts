import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Course } from "../course/course.ts";
import { isPointerReason } from "../intake/pointers.ts";
import { Examination } from "../model/examination.ts";
import { hashOf } from "../model/hash.ts";
import type { Judging, SandboxKind } from "../model/results.ts";
import type { SourceFile, Submission } from "../model/submission.ts";
import { codeHash } from "./code-hash.ts";

/** What each submission showed, saved as soon as it is known so that a stopped run loses none of it. */
export class Cache {
  /** How many submissions were found here. */
  hits = 0;
  private readonly folder: string;
  private readonly used = new Set<string>();

  /** With `isFresh`, nothing is read, and what is written serves the next run. */
  constructor(
    outDir: string,
    private readonly isFresh = false,
  ) {
    this.folder = join(outDir, ".cache", "findings");
  }

  read(key: string): Examination | undefined {
    if (this.isFresh) return undefined;
    try {
      const examination = Examination.parse(JSON.parse(readFileSync(join(this.folder, key), "utf8")));
      this.used.add(key);
      this.hits++;
      return examination;
    } catch {
      // Missing or damaged, it is simply made again.
      return undefined;
    }
  }

  write(key: string, examination: Examination): void {
    mkdirSync(this.folder, { recursive: true });
    writeFileAtomic.sync(join(this.folder, key), JSON.stringify(examination), { fsync: false });
    this.used.add(key);
  }

  /** Drops what this run had no use for. */
  prune(): void {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    for (const name of names) if (!this.used.has(name)) rmSync(join(this.folder, name));
  }
}

/** Covers all of a course that can change a finding. Points, titles and strictness only change scores. */
export function courseKey({ rubric, mazes }: Course, compiler: string, sandbox: SandboxKind): string {
  const {
    title: _title,
    total: _total,
    visibility: _visibility,
    strict: _strict,
    lines: _lines,
    ...rest
  } = rubric;
  return hashOf([codeHash(), rest, mazes.map(({ text }) => text), compiler, sandbox]);
}

/** All of a record that can change a line's verdict. */
export function settingsOf({ rubric, mazes, grader, compiler, sandbox }: Judging): unknown[] {
  const { title: _title, total: _total, visibility: _visibility, lines, ...rest } = rubric;
  const rules = Object.entries(lines).map(([id, line]) => [id, line.by, line.forbid, line.in]);
  return [rest, rules.sort(), mazes.map(({ text }) => text), grader, compiler, sandbox];
}

export function cacheKey(
  course: string,
  { sources, ignored, problem }: Submission,
  repair?: SourceFile[],
): string {
  const others = ignored.map(({ name, reason }) => (isPointerReason(reason) ? [name] : name));
  return hashOf([course, sources, others, problem?.kind, repair]);
}
