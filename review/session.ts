import type { Copy } from "#grader/model/copy";
import type { Decision } from "#grader/model/decision";
import { HostError, InputError } from "#grader/model/errors";
import type { Examination } from "#grader/model/examination";
import type { Result, Results } from "#grader/model/results";
import { type Decided, saveAction } from "#grader/store/decisions";
import type { Action } from "#workflows/action";
import { ClassFolder } from "#workflows/class-folder";
import { decideAll } from "#workflows/decide-all";
import { drawReports } from "#workflows/draw-reports";
import { CopyJudge, judgeWaiting } from "#workflows/judge-copies";
import { Outlook, type Scope } from "./outlook.ts";
import { type Preview, previewOf } from "./preview.ts";
import { addressed } from "./revision.ts";

interface State {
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
  /** The folder as its reports last showed it. */
  #drawn?: ClassFolder;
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
    const drawn = this.#writing.then(() => this.#redraw());
    this.#writing = drawn.catch(() => undefined);
    await drawn;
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
   * Saves an action, unless its students changed since the TA saw them. While a TA marks a `line`, the reports wait
   * for a pause.
   */
  async apply(action: Action, line?: string): Promise<Decided> {
    const grades = this.#addressed(action, line);
    const decided = decideAll(action, grades, { ...this.#read(), by: this.by });
    try {
      const judged = line ? [] : await this.#judge(action, grades, decided.added);
      // A repair takes seconds to judge, in which anything may have changed.
      this.#addressed(action, line);
      for (const [grade, copy, examination] of judged)
        this.#read().folder.addJudgement(grade, copy, examination);
      saveAction(this.outDir, decided);
    } catch (error) {
      const cause = causeOf(error);
      throw cause
        ? new HostError(`Not saved: ${cause}. Nothing was changed; mend that and save again.`)
        : error;
    }
    clearTimeout(this.#pause);
    // Whatever is wrong with the folder by then, the next page says so.
    if (line) this.#pause = setTimeout(() => this.results().catch(() => {}), PAUSE_MS);
    else await this.results();
    return decided;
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
  ): Promise<[Result, Copy, Examination][]> {
    const { folder } = this.#read();
    const judge = new CopyJudge(folder);
    const judged: [Result, Copy, Examination][] = [];
    try {
      for (const grade of grades.filter((each) => folder.gradeOf(each, added.get(each.id)).unjudged)) {
        const copy = folder.copyOf(grade, added.get(grade.id));
        const examination = await judge.judge(grade, copy);
        const error = action.kind === "repair" && copy.repaired && examination?.repair?.stillFails;
        if (error) throw new InputError(`Not saved: the repaired files do not build either. ${error}`);
        if (examination) judged.push([grade, copy, examination]);
        this.obstacle = judge.obstacle;
      }
    } finally {
      await judge.close();
    }
    return judged;
  }

  async #redraw(): Promise<void> {
    if (this.#read().folder === this.#drawn) return;
    try {
      this.obstacle = await judgeWaiting(this.#read().folder);
      this.#drawn = await drawReports(this.#read().folder);
      this.unpublished = undefined;
    } catch (error) {
      this.unpublished = causeOf(error);
      if (!this.unpublished) throw error;
    }
  }

  #read(): State {
    const folder = this.#state?.folder.current() ?? new ClassFolder(this.outDir);
    if (this.#state?.folder !== folder) {
      const results = folder.results();
      this.#state = { folder, results, outlook: new Outlook(folder, results, this.scope) };
    }
    return this.#state;
  }
}

/** What is wrong with the disk, if that is the trouble. */
function causeOf(error: unknown): string | undefined {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === "ENOSPC" || code === "EDQUOT") return "the disk is full";
  return syscall && `the folder cannot be written (${code})`;
}
