import { resolve } from "node:path";
import { Grader, type GraderOptions } from "#grader/grader";
import type { Copy } from "#grader/model/copy";
import { HostError, InputError } from "#grader/model/errors";
import type { Examination } from "#grader/model/examination";
import type { Result } from "#grader/model/results";
import type { ClassFolder } from "./class-folder.ts";
import { privatePathsOf } from "./private-paths.ts";
import { courseOf } from "./remembered-course.ts";

/** Judges TAs' copies from the stored findings alone, if this machine can. Otherwise they go on waiting. */
export class CopyJudge {
  /** Why the last copy could not be judged here. */
  obstacle?: string;

  constructor(
    private readonly folder: ClassFolder,
    private grader?: Grader,
  ) {}

  async judge(grade: Result, copy: Copy): Promise<Examination | undefined> {
    try {
      this.grader ??= new Grader(await courseOf(this.folder), graderOptionsOf(this.folder));
      return await this.grader.judge(this.folder.workOf(grade), copy);
    } catch (error) {
      if (!(error instanceof HostError || error instanceof InputError)) throw error;
      this.obstacle = error.message;
      return undefined;
    }
  }

  /** Judges and stores every copy that waits, such as one that came in through git. */
  async judgeWaiting(): Promise<void> {
    const { folder } = this;
    for (const grade of folder.results().students.filter(({ unjudged }) => unjudged)) {
      const copy = folder.copyOf(grade);
      const judgement = await this.judge(grade, copy);
      if (judgement) folder.addJudgement(grade, copy, judgement);
    }
  }

  async close(): Promise<void> {
    await this.grader?.close();
  }
}

function graderOptionsOf({ outDir, record: { sandbox, named } }: ClassFolder): GraderOptions {
  const [rubric, mazes] = [named?.rubric, named?.mazes].map((path) => path && resolve(outDir, path));
  const downloads = named?.downloads.map(({ path }) => resolve(outDir, path)) ?? [];
  return { sandbox, privatePaths: privatePathsOf({ rubric, mazes }, outDir, ...downloads) };
}

/** Gives what stood in the way, if a copy still waits. */
export async function judgeWaiting(folder: ClassFolder): Promise<string | undefined> {
  const judge = new CopyJudge(folder);
  await judge.judgeWaiting().finally(() => judge.close());
  return judge.obstacle;
}
