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
import type { Preview } from "./client/protocol.ts";
import { diskTroubleIn } from "./disk-trouble.ts";
import { Outlook, type Scope } from "./outlook.ts";
import { previewOf } from "./preview.ts";
import { Redrawer } from "./redrawer.ts";
import { addressed } from "./revision.ts";

/** An output folder under review. A regrade, a git pull or another TA may change it at any time. */
export class ReviewSession {
  /** Why a TA's copy could not be judged on this machine. */
  obstacle?: string;
  readonly #redrawer: Redrawer;
  #outlook: Outlook;
  /** The folder whose waiting copies were last judged, and the end of that work. */
  #judging?: { folder: ClassFolder; ended: Promise<void> };

  constructor(
    private readonly outDir: string,
    readonly by: string,
    private readonly scope: Scope = {},
  ) {
    this.#redrawer = new Redrawer(outDir);
    this.#outlook = new Outlook(new ClassFolder(outDir), scope);
  }

  /** Why the reports on disk are out of date, if they are. */
  get unpublished(): string | undefined {
    return this.#redrawer.trouble;
  }

  /** The class as it is now. While only servers' saves change it, this takes the same time for any class. */
  outlook(): Outlook {
    const { folder } = this.#outlook;
    const { version } = folder;
    this.#use(folder.catchUp());
    if (this.#outlook.folder.version !== version) this.#redrawer.schedule();
    return this.#outlook;
  }

  /** The same for a page, with any copies that came in through git judged. A `thorough` look notices edits by hand. */
  async outlookForPage(thorough: boolean): Promise<Outlook> {
    const known = this.outlook().folder;
    const folder = thorough ? known.current() : known;
    this.#use(folder);
    if (folder !== known || this.unpublished) this.#redrawer.schedule();
    if (this.#judging?.folder !== folder) this.#judging = { folder, ended: this.#judgeWaiting(folder) };
    await this.#judging.ended;
    return this.outlook();
  }

  /** Brings the reports on disk up to date now, and gives the results. */
  async results(): Promise<Results> {
    const { folder, results } = await this.outlookForPage(true);
    await this.#redrawer.stop();
    try {
      await drawReports(folder);
      Object.assign(this.#redrawer, { isDue: false, trouble: undefined });
    } catch (error) {
      this.#noteDiskTrouble(error);
    }
    return results;
  }

  /** What an action would do to the scores. */
  preview(action: Action): Preview {
    if (action.kind !== "verdict" && action.kind !== "deduction") return {};
    const outlook = this.outlook();
    const { folder } = outlook;
    const after = addressed(action, outlook).map((grade) =>
      folder.gradeOf(grade, decideAll(action, [grade], folder, this.by).added.get(grade.id)),
    );
    return previewOf(action, after, folder.rubric);
  }

  /** Saves an action, unless its students have changed since the TA saw them; for one who marks a `line`, on that line. */
  async apply(action: Action, line?: string): Promise<Decided> {
    const outlook = this.outlook();
    const grades = addressed(action, outlook, line);
    const decided = decideAll(action, grades, outlook.folder, this.by);
    try {
      const judged = line ? [] : await this.#judge(action, grades, decided.added);
      // A repair takes seconds to judge, in which anything may have changed.
      addressed(action, this.outlook(), line);
      for (const [grade, copy, examination] of judged)
        this.#outlook.folder.addJudgement(grade, copy, examination);
      saveAction(this.outDir, decided);
    } catch (error) {
      const cause = diskTroubleIn(error);
      throw cause
        ? new HostError(`Not saved: ${cause}. Nothing was changed; mend that and save again.`)
        : error;
    }
    this.#redrawer.schedule();
    return decided;
  }

  /** Leaves the reports up to date. Whatever keeps them from it, the next command says. */
  async close(): Promise<void> {
    await this.#redrawer.stop();
    if (this.#redrawer.isDue) await this.results().catch(() => {});
  }

  #use(folder: ClassFolder): void {
    if (folder !== this.#outlook.folder) this.#outlook = new Outlook(folder, this.scope, this.#outlook);
  }

  async #judgeWaiting(folder: ClassFolder): Promise<void> {
    try {
      this.obstacle = await judgeWaiting(folder);
    } catch (error) {
      this.#judging = undefined;
      this.#noteDiskTrouble(error);
    }
  }

  #noteDiskTrouble(error: unknown): void {
    this.#redrawer.trouble = diskTroubleIn(error);
    if (!this.unpublished) throw error;
  }

  async #judge(
    action: Action,
    grades: Result[],
    added: Map<string, Decision[]>,
  ): Promise<[Result, Copy, Examination][]> {
    const { folder } = this.#outlook;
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
}
