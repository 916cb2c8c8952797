import { ASSIGNMENTS } from "#grader/assignments/registry";
import { defaultRubric } from "#grader/course/read-rubric";
import { type Copy, copyKey } from "#grader/model/copy";
import { type Decision, type DecisionOf, ofKind, standing } from "#grader/model/decision";
import type { Result, Results } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { type Assigned, assign, unmatchedLines } from "#grader/scoring/assign";
import { isAbout } from "#grader/scoring/fingerprint";
import { withItems } from "#grader/scoring/items";
import { judgementIn, rescore } from "#grader/scoring/rescore";
import { submissionOf } from "#grader/scoring/score";
import { weigh } from "#grader/scoring/weigh";
import { readAllDecisions, readItemDecisions } from "#grader/store/decisions";
import { Judgements } from "#grader/store/judgements";
import { readFindings } from "#grader/store/results";

/** An output folder at one moment: all that scores depend on. Every command scores through it. */
export class ClassFolder {
  readonly judgements: Judgements;
  /** The standing decisions on items. */
  readonly onItems: DecisionOf<"item">[];
  /** With the items as the TAs have left them. */
  readonly rubric: Rubric;
  private readonly assigned: Assigned;
  private readonly found: Map<string, Result>;

  constructor(
    readonly outDir: string,
    readonly findings: Results = readFindings(outDir),
  ) {
    const decisions = readAllDecisions(outDir);
    this.assigned = assign(decisions, findings, assumedAssignment([...decisions.values()].flat()));
    const onItems = readItemDecisions(outDir).filter(({ assignment }) => assignment === findings.assignment);
    this.onItems = ofKind("item", standing(onItems));
    this.rubric = this.withItems(findings.rubric);
    this.judgements = new Judgements(outDir, findings);
    this.found = new Map(findings.students.map((grade) => [grade.id, grade]));
  }

  results(): Results {
    const students = this.findings.students.map((grade) => this.gradeOf(grade));
    const unmatched = [...this.assigned.unmatched, ...unmatchedLines(students)];
    return {
      ...this.findings,
      queue: undefined,
      rubric: this.rubric,
      unmatched: unmatched.length > 0 ? unmatched : undefined,
      students,
    };
  }

  decisionsOf({ id }: Result): Decision[] {
    return this.assigned.decisions.get(id) ?? [];
  }

  /** The only way to these notes. Nothing that is made from results can hold one. */
  staffNotesOf(grade: Result): DecisionOf<"staff-note">[] {
    return ofKind("staff-note", standing(this.decisionsOf(grade)));
  }

  /** The student's grade, as it would be with these decisions added. */
  gradeOf(student: Result, added: Decision[] = []): Result {
    const found = this.found.get(student.id) ?? student;
    const decisions = [...this.decisionsOf(found), ...added];
    const grade = rescore(found, this.rubric, decisions, (copy) => this.judgements.read(found, copy));
    const unclaimed = this.assigned.unmatched.filter(({ likely }) => likely.includes(found.id));
    return unclaimed.length > 0 ? { ...grade, unclaimed: unclaimed.map(({ from }) => from) } : grade;
  }

  /** The score of work that other work has replaced, under the decisions that were made on it. */
  formerScore(grade: Result, rubric: Rubric): number {
    const decisions = this.decisionsOf(grade).filter(isAbout(grade));
    const former = rescore(grade, this.withItems(rubric), decisions, (copy) =>
      this.judgements.read(grade, copy),
    );
    return former.unjudged ? grade.score : former.score;
  }

  copyOf(grade: Result, added: Decision[] = []): Copy {
    return weigh(submissionOf(grade), this.findings.rubric, [...this.decisionsOf(grade), ...added]).copy;
  }

  private withItems(rubric: Rubric): Rubric {
    return withItems(rubric, [...this.onItems, ...[...this.assigned.decisions.values()].flat()]);
  }

  /** Where results.json is the only record, saves the findings that writing it again would replace. */
  keepFindings(): void {
    for (const grade of this.findings.students) {
      const judged = grade.judged ?? "";
      const isKnown =
        grade.unjudged || (judged === "" && grade.problem) || this.judgements.read(grade, judged);
      if (!isKnown && judged !== copyKey(this.copyOf(grade)))
        this.judgements.write(grade, judged, judgementIn(grade));
    }
  }
}

/** The stored results, scored with the decisions as they are now. */
export function openResults(outDir: string): Results {
  return new ClassFolder(outDir).results();
}

/** The assignment of the decisions that name none, where the lines that they rule on tell it. */
export function assumedAssignment(decisions: Decision[]): string | undefined {
  const verdicts = ofKind("verdict", decisions).filter(({ assignment }) => assignment === undefined);
  if (verdicts.length === 0) return undefined;
  const fitting = ASSIGNMENTS.filter((assignment) => {
    const { lines } = defaultRubric(assignment);
    return verdicts.every(({ line }) => line in lines);
  });
  return fitting.length === 1 ? fitting[0]?.id : undefined;
}
