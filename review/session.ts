import { randomBytes } from "node:crypto";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { type Decision, standing } from "#grader/model/decision";
import { InputError } from "#grader/model/errors";
import { fileStem } from "#grader/model/file-stem";
import type { Grade, Results } from "#grader/model/grade";
import { rescore } from "#grader/scoring/score";
import { addDecisions, decisionsStamp, readDecisions } from "#grader/store/decisions";
import { withLock } from "#grader/store/lock";
import { openResults } from "#grader/store/results";
import type { Action } from "#grader/workflows/action";
import { decide } from "#grader/workflows/decide";
import { publish } from "#grader/workflows/publish";
import { regrade } from "#grader/workflows/regrade";
import { Refusal } from "./refusal.ts";
import { revisionOf } from "./revision.ts";

/** An output folder under review. A regrade, a git pull or another TA may change it at any time. */
export class ReviewSession {
  readonly #outDir: string;
  readonly #by: string;
  #known?: { stamp: string; results: Results };
  /** The `decisionsStamp` that the reports on disk were last written with. */
  #published?: string;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(outDir: string, by: string) {
    this.#outDir = outDir;
    this.#by = by;
  }

  /** The results as they are on disk now. Decisions that came in through git also reach the reports there. */
  async results(): Promise<Results> {
    const decisions = await decisionsStamp(this.#outDir);
    const results = await this.#read();
    if (decisions !== this.#published) {
      // Whoever holds the lock is about to publish anyway.
      await this.#write(async (latest) => latest).catch((error) => {
        if (!(error instanceof InputError)) throw error;
      });
    }
    return results;
  }

  /** Saves an action's decisions and rewrites the reports, unless its students changed since the TA saw them. */
  async apply(action: Action): Promise<void> {
    const before = await this.#read();
    const signature = { batch: randomBytes(8).toString("hex"), by: this.#by, now: Date.now() };
    const changes: { added: Decision[]; grade: Grade }[] = [];
    // A repair takes seconds to judge, so that happens before the folder is locked.
    for (const grade of addressed(action, before)) {
      const added = decide(action, grade, before.rubric, signature);
      const old = await readDecisions(this.#outDir, grade.id);
      const all = [...old, ...added];
      const sameFiles = repairOf(old) === repairOf(all);
      changes.push({
        added,
        grade: sameFiles ? rescore(grade, before.rubric, all) : await regrade(before, grade, all),
      });
    }
    await this.#write(async (results) => {
      addressed(action, results);
      for (const { grade, added } of changes) await addDecisions(this.#outDir, grade.id, added);
      const changed = new Map(changes.map(({ grade }) => [grade.id, grade]));
      return { ...results, students: results.students.map((grade) => changed.get(grade.id) ?? grade) };
    });
  }

  /** Resolves once nothing is being written. */
  async idle(): Promise<void> {
    await this.#writing;
  }

  /** This server's own writes queue up, so that only another run finds the folder locked. */
  #write(change: (results: Results) => Promise<Results>): Promise<void> {
    const done = this.#writing.then(() =>
      withLock(this.#outDir, async () => {
        const results = await change(await this.#read());
        const decisions = await decisionsStamp(this.#outDir);
        await publish(this.#outDir, results);
        this.#published = decisions;
      }),
    );
    this.#writing = done.catch(() => undefined);
    return done;
  }

  async #read(): Promise<Results> {
    const stamp = await this.#stamp();
    if (this.#known?.stamp === stamp) return this.#known.results;
    const results = await openResults(this.#outDir);
    this.#known = { stamp, results };
    return results;
  }

  async #stamp(): Promise<string> {
    // openResults explains a missing file.
    const info = await stat(join(this.#outDir, "results.json")).catch(() => undefined);
    return info ? `${info.ino} ${info.size} ${info.mtimeMs} ${await decisionsStamp(this.#outDir)}` : "";
  }
}

function addressed({ students, seen }: Action, results: Results): Grade[] {
  const byStem = new Map(results.students.map((grade) => [fileStem(grade.id), grade]));
  const grades = [...new Set(students)].flatMap((stem) => byStem.get(stem) ?? []);
  if (grades.length === students.length && revisionOf(grades) === seen) return grades;
  throw new Refusal(
    409,
    "Not saved: another tab, another TA or a regrade changed this grade. Reload to see how; what you typed stays.",
  );
}

function repairOf(decisions: Decision[]): string | undefined {
  return standing(decisions).findLast((decision) => decision.kind === "repair")?.id;
}
