import { type Copy, copyKey } from "#grader/model/copy";
import { type Decision, type DecisionOf, ofKind, standing } from "#grader/model/decision";
import type { Examination } from "#grader/model/examination";
import type { Work } from "#grader/model/handed-in";
import type { ClassRecord, StudentRecord } from "#grader/model/record";
import type { Result, Results } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { type Assigned, assign, unmatchedLines } from "#grader/scoring/assign";
import { fingerprintOf } from "#grader/scoring/fingerprint";
import { withItems } from "#grader/scoring/items";
import { resultOf } from "#grader/scoring/result";
import { weigh } from "#grader/scoring/weigh";
import { workOf } from "#grader/scoring/work";
import { decisionsStamp, readDecisions, stampOf } from "#grader/store/decisions";
import { Judgements } from "#grader/store/judgements";
import { migrateDecisions } from "#grader/store/migrate-decisions";
import { readRecord, recordPath } from "#grader/store/record";

type Someone = Pick<Result, "id">;

/** An output folder at one moment: all that scores depend on. Commands get one from `openFolder`. */
export class ClassFolder {
  readonly record: ClassRecord;
  /** The standing decisions on items. */
  readonly onItems: DecisionOf<"item">[];
  /** With the items as the TAs have left them. */
  readonly rubric: Rubric;
  private readonly stamps: { record: string; decisions: string };
  private readonly assigned: Assigned;
  private readonly judgements: Judgements;
  private readonly students: Map<string, StudentRecord>;
  private scored?: Results;

  constructor(
    readonly outDir: string,
    record?: ClassRecord,
  ) {
    this.stamps = stampsOf(outDir);
    this.record = record ?? readRecord(outDir);
    const { assignment, rubric, students } = this.record;
    const { added, onItems } = readDecisions(outDir);
    const known = students.map((each) => ({ id: each.student.id, fingerprint: fingerprintOf(workOf(each)) }));
    this.assigned = assign(migrateDecisions(added, this.record), known, assignment);
    this.onItems = ofKind("item", standing(onItems.filter((each) => each.assignment === assignment)));
    this.rubric = withItems(rubric, [...this.onItems, ...[...this.assigned.decisions.values()].flat()]);
    this.judgements = new Judgements(outDir, this.record);
    this.students = new Map(students.map((each) => [each.student.id, each]));
  }

  /** The folder as it is now: this very object, if nothing has changed. */
  current(): ClassFolder {
    const { record, decisions } = stampsOf(this.outDir);
    if (record !== this.stamps.record) return new ClassFolder(this.outDir);
    return decisions === this.stamps.decisions ? this : new ClassFolder(this.outDir, this.record);
  }

  results(): Results {
    this.scored ??= this.scoreAll();
    return this.scored;
  }

  /** Stores the findings on a TA's copy. */
  addJudgement(student: Someone, copy: Copy, judgement: Examination): void {
    this.judgements.write(this.workOf(student), copyKey(copy), judgement);
    this.scored = undefined;
  }

  private scoreAll(): Results {
    const { named, queue: _, ...judging } = this.record;
    const students = this.record.students.map(({ student }) => this.gradeOf(student));
    const unmatched = [...this.assigned.unmatched, ...unmatchedLines(students)];
    return {
      ...judging,
      version: 1,
      rubric: this.rubric,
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
    const { from, replaced, examinations } = this.recordOf(student.id);
    const work = this.workOf(student);
    const decisions = [...this.decisionsOf(student), ...added];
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
    const decisions = this.decisionsOf(work.student).filter((each) => each.fingerprint === fingerprint);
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

function stampsOf(outDir: string): ClassFolder["stamps"] {
  return { record: stampOf(recordPath(outDir)), decisions: decisionsStamp(outDir) };
}
