import { copyKey } from "#grader/model/copy";
import type { Decision } from "#grader/model/decision";
import { HostError, InputError } from "#grader/model/errors";
import type { Examination } from "#grader/model/examination";
import type { Grade, Results } from "#grader/model/grade";
import { addDecisions, decisionsStamp, stampOf } from "#grader/store/decisions";
import { FolderBusy, withLock } from "#grader/store/lock";
import { findingsPath } from "#grader/store/results";
import type { Action } from "#grader/workflows/action";
import { ClassFolder } from "#grader/workflows/class-folder";
import { decide, signatureOf } from "#grader/workflows/decide";
import { CopyJudge, judgeWaiting } from "#grader/workflows/judge-copies";
import { decideMove } from "#grader/workflows/move";
import { publishFolder } from "#grader/workflows/publish";
import { type Preview, previewOf } from "./preview.ts";
import { Refusal } from "./refusal.ts";
import { addressed } from "./revision.ts";

interface State {
  stamp: string;
  folder: ClassFolder;
  results: Results;
}

/** An output folder under review. A regrade, a git pull or another TA may change it at any time. */
export class ReviewSession {
  /** Why the reports on disk are out of date, if they are. */
  unpublished?: string;
  /** Why a TA's copy could not be judged on this machine. */
  obstacle?: string;
  #state?: State;
  /** The stamp of the folder when its reports were last written. */
  #published?: string;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly outDir: string,
    readonly by: string,
  ) {}

  /** The results as they are on disk now. Decisions that came in through git also reach the reports there. */
  async results(): Promise<Results> {
    if (this.#read().stamp !== this.#published) {
      await this.#queue(async () => {
        this.obstacle = await judgeWaiting(this.#read().folder);
        await withLock(this.outDir, () => this.#publish());
      }).catch((error) => this.#noteUnpublished(error));
    }
    return this.#read().results;
  }

  /** What an action would do to the scores. */
  preview(action: Action): Preview {
    const { folder, results } = this.#read();
    if (action.kind !== "verdict" && action.kind !== "deduction") return {};
    const after = addressed(action, results).map((grade) =>
      folder.gradeOf(grade, this.#decide(action, [grade]).get(grade.id)),
    );
    return previewOf(action, after, results.rubric);
  }

  /** Saves all of an action's decisions or none, unless its students changed since the TA saw them. */
  async apply(action: Action): Promise<void> {
    const grades = addressed(action, this.#read().results);
    const added = this.#decide(action, grades);
    // A repair takes seconds to judge, so that happens before the folder is locked.
    const judged = await this.#judge(action, grades, added);
    let isSaved = false;
    const save = async (): Promise<void> => {
      const { folder, results } = this.#read();
      addressed(action, results);
      for (const [grade, copy, examination] of judged) folder.judgements.write(grade, copy, examination);
      addDecisions(this.outDir, added);
      isSaved = true;
      await this.#publish();
    };
    await this.#queue(() => withLock(this.outDir, save)).catch((error) => {
      if (!isSaved) throw notSaved(error);
      this.unpublished = causeOf(error) ?? error.message;
    });
  }

  /** Resolves once nothing is being written. */
  async idle(): Promise<void> {
    await this.#writing;
  }

  #decide(action: Action, grades: Grade[]): Map<string, Decision[]> {
    const { folder, results } = this.#read();
    const signature = signatureOf(this.by);
    return new Map(
      grades.flatMap((grade): [string, Decision[]][] =>
        action.kind === "move"
          ? decideMove({ from: action.from, to: grade.id }, results, this.by)
          : [[grade.id, decide(action, grade, folder.copyOf(grade), results, signature)]],
      ),
    );
  }

  async #judge(
    action: Action,
    grades: Grade[],
    added: Map<string, Decision[]>,
  ): Promise<[Grade, string, Examination][]> {
    const { folder } = this.#read();
    const judge = new CopyJudge(folder);
    const judged: [Grade, string, Examination][] = [];
    try {
      for (const grade of grades.filter((each) => folder.gradeOf(each, added.get(each.id)).unjudged)) {
        const copy = folder.copyOf(grade, added.get(grade.id));
        const examination = await judge.judge(grade, copy);
        const error = action.kind === "repair" && copy.repaired && examination?.repair?.stillFails;
        if (error) throw new InputError(`Not saved: the repaired files do not build either. ${error}`);
        if (examination) judged.push([grade, copyKey(copy), examination]);
        this.obstacle = judge.obstacle;
      }
    } catch (error) {
      throw notSaved(error);
    } finally {
      await judge.close();
    }
    return judged;
  }

  async #publish(): Promise<void> {
    const { folder } = this.#read();
    const decisions = decisionsStamp(this.outDir);
    await publishFolder(folder);
    this.#published = decisions + stampOf(findingsPath(this.outDir));
    this.unpublished = undefined;
  }

  #noteUnpublished(error: unknown): void {
    // Whoever holds the lock is about to publish anyway.
    if (error instanceof FolderBusy) return;
    this.unpublished = causeOf(error);
    if (!this.unpublished) throw error;
  }

  /** This server's own writes queue up, so that only another run finds the folder locked. */
  #queue(work: () => Promise<void>): Promise<void> {
    const done = this.#writing.then(work);
    this.#writing = done.catch(() => undefined);
    return done;
  }

  #read(): State {
    const stamp = decisionsStamp(this.outDir) + stampOf(findingsPath(this.outDir));
    if (this.#state?.stamp !== stamp) {
      const folder = new ClassFolder(this.outDir);
      this.#state = { stamp, folder, results: folder.results() };
    }
    return this.#state;
  }
}

function notSaved(error: unknown): unknown {
  if (error instanceof FolderBusy) {
    return new Refusal(400, "Not saved: a grading run is writing the reports. Save again when it ends.");
  }
  const cause = causeOf(error);
  return cause ? new HostError(`Not saved: ${cause}. Nothing was changed; mend that and save again.`) : error;
}

/** What is wrong with the disk, if that is the trouble. */
function causeOf(error: unknown): string | undefined {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === "ENOSPC" || code === "EDQUOT") return "the disk is full";
  return syscall && `the folder cannot be written (${code})`;
}
