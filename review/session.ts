import { copyKey } from "#grader/model/copy";
import type { Decision } from "#grader/model/decision";
import { HostError, InputError } from "#grader/model/errors";
import type { Examination } from "#grader/model/examination";
import type { Result, Results } from "#grader/model/results";
import { addDecisions, decisionsStamp, stampOf } from "#grader/store/decisions";
import { FolderBusy, withLock } from "#grader/store/lock";
import { findingsPath } from "#grader/store/results";
import type { Action } from "#workflows/action";
import { ClassFolder } from "#workflows/class-folder";
import { type Decided, decideAll } from "#workflows/decide-all";
import { CopyJudge, judgeWaiting } from "#workflows/judge-copies";
import { publishFolder } from "#workflows/publish";
import { Outlook, type Scope } from "./outlook.ts";
import { type Preview, previewOf } from "./preview.ts";
import { Refusal } from "./refusal.ts";
import { addressed } from "./revision.ts";

interface State {
  stamp: string;
  findingsStamp: string;
  folder: ClassFolder;
  results: Results;
  outlook: Outlook;
}

/** How long marking must pause before the reports are written again. */
const PAUSE_MS = 2000;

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
  #pause?: NodeJS.Timeout;

  constructor(
    private readonly outDir: string,
    readonly by: string,
    private readonly scope: Scope = {},
  ) {}

  /** The class as it is on disk now, whether or not the reports there are. */
  outlook(): Outlook {
    return this.#read().outlook;
  }

  /** The results as they are on disk now. Decisions that came in through git also reach the reports there. */
  async results(): Promise<Results> {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    if (this.#read().stamp !== this.#published) {
      await this.#queue(async () => {
        this.obstacle = await judgeWaiting(this.#read().folder);
        await withLock(this.outDir, () => this.#publish());
      }).catch((error) => this.#noteUnpublished(error));
    }
    return this.outlook().results;
  }

  /** What an action would do to the scores. */
  preview(action: Action): Preview {
    const { folder, results } = this.#read();
    if (action.kind !== "verdict" && action.kind !== "deduction") return {};
    const after = this.#addressed(action).map((grade) =>
      folder.gradeOf(grade, decideAll(action, [grade], { folder, results, by: this.by }).added.get(grade.id)),
    );
    return previewOf(action, after, results.rubric);
  }

  /**
   * Saves all of an action's decisions or none, unless its students changed since the TA saw them. While a TA marks
   * a `line`, the reports wait for a pause.
   */
  async apply(action: Action, line?: string): Promise<Decided> {
    const grades = this.#addressed(action, line);
    const { added, onItems } = decideAll(action, grades, { ...this.#read(), by: this.by });
    // A repair takes seconds to judge, so that happens before the folder is locked.
    const judged = line ? [] : await this.#judge(action, grades, added);
    let isSaved = false;
    const save = async (): Promise<void> => {
      const { folder } = this.#read();
      this.#addressed(action, line);
      for (const [grade, copy, examination] of judged) folder.judgements.write(grade, copy, examination);
      addDecisions(this.outDir, added, onItems);
      isSaved = true;
      if (!line) return this.#publish();
      clearTimeout(this.#pause);
      // Whatever is wrong with the folder by then, the next page says so.
      this.#pause = setTimeout(() => this.results().catch(() => {}), PAUSE_MS);
    };
    await this.#queue(() => withLock(this.outDir, save)).catch((error) => {
      if (!isSaved) throw notSaved(error);
      this.unpublished = causeOf(error) ?? error.message;
    });
    return { added, onItems };
  }

  /** Resolves once all is written. */
  async idle(): Promise<void> {
    await this.#writing;
    if (this.#pause) await this.results().catch(() => {});
  }

  #addressed(action: Action, line?: string): Result[] {
    const { outlook } = this.#read();
    return addressed(action, outlook.results, line).map((grade) => outlook.realOf(grade));
  }

  async #judge(
    action: Action,
    grades: Result[],
    added: Map<string, Decision[]>,
  ): Promise<[Result, string, Examination][]> {
    const { folder } = this.#read();
    const judge = new CopyJudge(folder);
    const judged: [Result, string, Examination][] = [];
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
    const findingsStamp = stampOf(findingsPath(this.outDir));
    const stamp = decisionsStamp(this.outDir) + findingsStamp;
    if (this.#state?.stamp !== stamp) {
      const known = this.#state?.findingsStamp === findingsStamp ? this.#state.folder.findings : undefined;
      const folder = new ClassFolder(this.outDir, known);
      const results = folder.results();
      this.#state = {
        stamp,
        findingsStamp,
        folder,
        results,
        outlook: new Outlook(folder, results, this.scope),
      };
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
