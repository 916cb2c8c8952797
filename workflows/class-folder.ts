import { randomUUID } from "node:crypto";
import { type Copy, copyKey } from "#grader/model/copy";
import { type Decision, type DecisionOf, ofKind, standing } from "#grader/model/decision";
import type { Examination } from "#grader/model/examination";
import { stemOf } from "#grader/model/file-stem";
import type { Work } from "#grader/model/handed-in";
import type { ClassRecord, StudentRecord } from "#grader/model/record";
import type { Result, Results } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { type Assigned, assign, unmatchedLines } from "#grader/scoring/assign";
import { fingerprintOf } from "#grader/scoring/fingerprint";
import { Items } from "#grader/scoring/items";
import { resultOf } from "#grader/scoring/result";
import { weigh } from "#grader/scoring/weigh";
import { workOf } from "#grader/scoring/work";
import { Arrivals } from "#grader/store/arrivals";
import { type Decided, readDecisions, stampOf } from "#grader/store/decisions";
import { Judgements } from "#grader/store/judgements";
import { migrateDecisions } from "#grader/store/migrate-decisions";
import { readRecord, recordPath } from "#grader/store/record";

type Someone = Pick<Result, "id">;

/** These bear on other students, or on how earlier decisions are read, so the folder is read again for them. */
const FAR_REACHING: Decision["kind"][] = ["move", "choice", "repair"];

/** An output folder: all that scores depend on. Commands get one from `openFolder`. Only `catchUp` changes it. */
export class ClassFolder {
  readonly record: ClassRecord;
  items: Items;
  private readonly recordStamp: string;
  private readonly arrivals: Arrivals;
  private readonly assigned: Assigned;
  /** The decisions on items, and the moves of lines. */
  private readonly classWide: Decision[];
  private readonly judgements: Judgements;
  private readonly students: Map<string, StudentRecord>;
  private readonly idsByStem: Map<string, string>;
  private readonly reading = randomUUID();
  /** The ids of the students that each catching up has touched. */
  private readonly touched: string[][] = [];
  private grades = new Map<string, Result>();
  private scored?: Results;

  constructor(
    readonly outDir: string,
    record?: ClassRecord,
  ) {
    this.recordStamp = stampOf(recordPath(outDir));
    this.arrivals = new Arrivals(outDir);
    this.record = record ?? readRecord(outDir);
    const { assignment, rubric, students } = this.record;
    const { added, onItems } = readDecisions(outDir);
    const known = students.map((each) => ({ id: each.student.id, fingerprint: fingerprintOf(workOf(each)) }));
    this.assigned = assign(migrateDecisions(added, this.record), known, assignment);
    this.classWide = [
      ...onItems.filter((each) => each.assignment === assignment),
      ...ofKind("move", standing([...this.assigned.decisions.values()].flat())),
    ];
    this.items = new Items(rubric, this.classWide);
    this.judgements = new Judgements(outDir, this.record);
    this.students = new Map(students.map((each) => [each.student.id, each]));
    this.idsByStem = new Map(known.map(({ id }) => [stemOf(id), id]));
  }

  /** With the items as the TAs have left them. */
  get rubric(): Rubric {
    return this.items.rubric;
  }

  /** The standing decisions on items. */
  get onItems(): DecisionOf<"item">[] {
    return ofKind("item", standing(this.classWide));
  }

  /** Differs after every change. */
  get version(): string {
    return `${this.reading} ${this.touched.length}`;
  }

  /** The ids of the students whose decisions may have changed since that version. */
  changedSince(version: string): string[] {
    const [reading, count] = version.split(" ");
    return [
      ...(reading === this.reading
        ? new Set(this.touched.slice(Number(count)).flat())
        : this.students.keys()),
    ];
  }

  /** The folder as it is now: this very object, if nothing has changed. */
  current(): ClassFolder {
    if (stampOf(recordPath(this.outDir)) !== this.recordStamp) return new ClassFolder(this.outDir);
    return this.arrivals.isUnchanged() ? this : new ClassFolder(this.outDir, this.record);
  }

  /** As `current`, but newly saved actions are taken into this very object, and no other student is scored again. */
  catchUp(): ClassFolder {
    if (stampOf(recordPath(this.outDir)) !== this.recordStamp) return new ClassFolder(this.outDir);
    const isTaken = this.arrivals.pass((arrived) => this.takeIn(arrived));
    return isTaken ? this : new ClassFolder(this.outDir, this.record);
  }

  private takeIn({ added, onItems }: Decided): boolean {
    const byId = [...added].map(([stem, decisions]) => ({ id: this.idsByStem.get(stem) ?? "", decisions }));
    const isPlain = (decision: Decision, id: string): boolean => {
      const undone =
        decision.kind === "undo" && this.decisionsOf({ id }).find((each) => each.id === decision.undoes);
      return this.students.has(id) && !FAR_REACHING.includes((undone || decision).kind);
    };
    if (!byId.every(({ id, decisions }) => decisions.every((each) => isPlain(each, id)))) return false;
    if (byId.length + onItems.length === 0) return true;
    for (const { id, decisions } of byId) this.add(decisions, this.decisionsOf({ id }));
    const touched = [...byId.map(({ id }) => id), ...this.changeItems(onItems)];
    for (const id of touched) this.grades.delete(id);
    this.touched.push(touched);
    this.scored = undefined;
    return true;
  }

  /** Gives the students whose marks now name other items, as after a merge. */
  private changeItems(changes: Decision[]): string[] {
    if (changes.length === 0) return [];
    const before = this.items;
    this.add(changes, this.classWide);
    this.items = new Items(this.record.rubric, this.classWide);
    // An item that is new or withdrawn changes no score. Grades are made again only when they are next asked for.
    if (changes.some((each) => each.kind !== "item" || !(each.makes || each.withdraws)))
      this.grades = new Map();
    if (this.items.hasSameMerges(before)) return [];
    const isChanged = (decision: Decision): boolean =>
      decision.kind === "mark" &&
      !!decision.items?.some(
        (item) => before.resolve(decision.line, item) !== this.items.resolve(decision.line, item),
      );
    return [...this.assigned.decisions].flatMap(([id, decisions]) => (decisions.some(isChanged) ? id : []));
  }

  /** An action that was saved while the folder was being read arrives twice. */
  private add(decisions: Decision[], to: Decision[]): void {
    const isNew = ({ id }: Decision): boolean => !to.some((each) => each.id === id);
    to.push(...decisions.filter((each) => each.assignment === this.record.assignment && isNew(each)));
  }

  results(): Results {
    this.scored ??= this.scoreAll();
    return this.scored;
  }

  /** Stores the findings on a TA's copy. */
  addJudgement(student: Someone, copy: Copy, judgement: Examination): void {
    this.judgements.write(this.workOf(student), copyKey(copy), judgement);
    this.grades.delete(student.id);
    this.scored = undefined;
  }

  private scoreAll(): Results {
    const { named, queue: _, ...judging } = this.record;
    const students = this.record.students.map(({ student }) => this.gradeOf(student));
    const unmatched = [...this.assigned.unmatched, ...unmatchedLines(students)];
    return {
      ...judging,
      version: 1,
      rubric: this.items.rubricFor(students),
      until: named?.downloads.findLast(({ only }) => only === undefined)?.until,
      unmatched: unmatched.length > 0 ? unmatched : undefined,
      students,
    };
  }

  workOf({ id }: Someone): Work {
    return workOf(this.recordOf(id));
  }

  decisionsOf({ id }: Someone): Decision[] {
    return this.assigned.decisions.get(id) ?? [];
  }

  /** The only way to these notes. Nothing that is made from results can hold one. */
  staffNotesOf(student: Someone): DecisionOf<"staff-note">[] {
    return ofKind("staff-note", standing(this.decisionsOf(student)));
  }

  /** The student's grade, as it would be with these decisions added. */
  gradeOf(student: Someone, added: Decision[] = []): Result {
    if (added.length > 0) return this.score(student, added);
    const grade = this.grades.get(student.id) ?? this.score(student, []);
    this.grades.set(student.id, grade);
    return grade;
  }

  private score(student: Someone, added: Decision[]): Result {
    const { from, replaced, examinations } = this.recordOf(student.id);
    const work = this.workOf(student);
    const decisions = [...this.decisionsOf(student), ...added].map((each) => this.items.applyMerges(each));
    const earlier = replaced.flatMap(({ download, score }) =>
      download && score !== undefined ? { download, score } : [],
    );
    const unclaimed = this.assigned.unmatched.filter(({ likely }) => likely.includes(student.id));
    return {
      ...resultOf(
        work,
        this.rubric,
        decisions,
        (key) => examinations[key] ?? this.judgements.read(work, key),
      ),
      ...(unclaimed.length > 0 && { unclaimed: unclaimed.map(({ from }) => from) }),
      ...(earlier.length > 0 && { earlier }),
      ...(from.only !== undefined && { added: { until: from.until } }),
    };
  }

  /** The score of work that other work has replaced, under the decisions that were made on it. */
  formerScore(work: Work, own: Examination): number {
    const fingerprint = fingerprintOf(work);
    const decisions = this.decisionsOf(work.student)
      .filter((each) => each.fingerprint === fingerprint)
      .map((each) => this.items.applyMerges(each));
    return resultOf(work, this.rubric, decisions, (key) => (key && this.judgements.read(work, key)) || own)
      .score;
  }

  copyOf(student: Someone, added: Decision[] = []): Copy {
    return weigh(this.workOf(student), this.record.rubric, [...this.decisionsOf(student), ...added]).copy;
  }

  private recordOf(id: string): StudentRecord {
    const record = this.students.get(id);
    if (!record) throw new Error(`${id} is not in the class.`);
    return record;
  }
}
