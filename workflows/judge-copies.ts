import { editionFor } from "#grader/assignments/registry";
import { Grader } from "#grader/grader";
import { type Copy, copyKey } from "#grader/model/copy";
import { HostError } from "#grader/model/errors";
import type { Examination } from "#grader/model/examination";
import type { Result } from "#grader/model/results";
import { submissionOf } from "#grader/scoring/score";
import type { ClassFolder } from "./class-folder.ts";

/** Judges TAs' copies from the stored findings alone, if this machine can. Otherwise they go on waiting. */
export class CopyJudge {
  /** Why the last copy could not be judged here. */
  obstacle?: string;

  constructor(
    private readonly folder: ClassFolder,
    private grader?: Grader,
  ) {}

  async judge(grade: Result, copy: Copy): Promise<Examination | undefined> {
    const { rubric, mazes, sandbox } = this.folder.findings;
    const assignment = await editionFor(rubric);
    try {
      this.grader ??= new Grader({ assignment, rubric, mazes }, { sandbox });
      return await this.grader.judge(submissionOf(grade), copy);
    } catch (error) {
      if (!(error instanceof HostError)) throw error;
      this.obstacle = error.message;
      return undefined;
    }
  }

  /** Judges and stores every copy that waits, such as one that came in through git. */
  async judgeWaiting(): Promise<void> {
    const { folder } = this;
    for (const found of folder.findings.students) {
      if (!folder.gradeOf(found).unjudged) continue;
      const copy = folder.copyOf(found);
      const judgement = await this.judge(found, copy);
      if (judgement) folder.judgements.write(found, copyKey(copy), judgement);
    }
  }

  async close(): Promise<void> {
    await this.grader?.close();
  }
}

/** Gives what stood in the way, if a copy still waits. */
export async function judgeWaiting(folder: ClassFolder): Promise<string | undefined> {
  const judge = new CopyJudge(folder);
  await judge.judgeWaiting().finally(() => judge.close());
  return judge.obstacle;
}
