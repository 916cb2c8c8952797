import type { DecisionOf } from "#grader/model/decision";
import { InputError } from "#grader/model/errors";
import { fileStem } from "#grader/model/file-stem";
import { compareNames } from "#grader/model/names";
import type { ClassRecord } from "#grader/model/record";
import type { Result, Results } from "#grader/model/results";
import { readOtherFile } from "#grader/store/other-files";
import { nameOf } from "#reports/html/words";
import type { ClassFolder } from "#workflows/class-folder";
import { queueOf } from "#workflows/queue";
import { Blind } from "./blind/blind.ts";

export interface Scope {
  /** The `number` counts from 1. */
  part?: { number: number; of: number };
  blind?: boolean;
}

export function partIn(text: string): Scope["part"] {
  const [number = 0, of = 0] =
    /^\s*(\d{1,3})\s*(?:\/|of)\s*(\d{1,3})\s*$/i.exec(text)?.slice(1).map(Number) ?? [];
  if (number < 1 || number > of)
    throw new InputError("--part takes your number and how many share the class, such as 2/3.");
  return { number, of };
}

/** Who is in the class, as this TA sees them. It depends on no decision, so it is made once for each grading run. */
interface Roll {
  /** The id that this TA sees for each real one. */
  shownIds: Map<string, string>;
  /** The real ids, by the file stem of the one that is seen. */
  ids: Map<string, string>;
  /** The ids of this TA's students, by name. */
  queue: string[];
  blind?: Blind;
}

/** The class as one TA sees it. Pages are drawn from this alone. Only `results` and `queue` look at everyone. */
export class Outlook {
  private readonly roll: Roll;
  private shown?: { of: Results; results: Results; queue: Result[] };

  constructor(
    readonly folder: ClassFolder,
    readonly scope: Scope,
    earlier?: Outlook,
  ) {
    this.roll = earlier?.folder.record === folder.record ? earlier.roll : rollOf(folder.record, scope);
  }

  get results(): Results {
    return this.whole().results;
  }

  /** This TA's students, by name. */
  get queue(): Result[] {
    return this.whole().queue;
  }

  /** What pages call the student of this real id. */
  stemOf(id: string): string {
    return fileStem(this.roll.shownIds.get(id) ?? id);
  }

  /** The grade that decisions are made on. It must reach no page. */
  realAt(stem: string): Result | undefined {
    const id = this.roll.ids.get(stem);
    return id === undefined ? undefined : this.folder.gradeOf({ id });
  }

  gradeAt(stem: string): Result | undefined {
    const real = this.realAt(stem);
    return real && this.show(real);
  }

  staffNotesOf(grade: Result): DecisionOf<"staff-note">[] {
    const real = this.realAt(fileStem(grade.id)) ?? grade;
    const notes = this.folder.staffNotesOf(real);
    return notes.map((note) => ({
      ...note,
      text: this.roll.blind?.maskOf(real).text(note.text) ?? note.text,
    }));
  }

  otherFile(hash: string): Buffer | undefined {
    return readOtherFile(this.folder.outDir, hash);
  }

  /** The text of one of a student's other files, as this TA may read it. */
  readable(grade: Result, text: string): string {
    return this.roll.blind?.maskOf(this.realAt(fileStem(grade.id)) ?? grade).document(text) ?? text;
  }

  private show(real: Result): Result {
    return this.roll.blind?.grade(real, this.roll.shownIds.get(real.id) ?? "") ?? real;
  }

  private whole(): NonNullable<typeof this.shown> {
    const real = this.folder.results();
    if (this.shown?.of !== real) {
      const students = real.students.map((grade) => this.show(grade));
      const results = { ...(this.roll.blind?.course(real) ?? real), students };
      this.shown = {
        of: real,
        results,
        queue: this.roll.queue.map((id) => this.show(this.folder.gradeOf({ id }))),
      };
    }
    return this.shown;
  }
}

function rollOf(record: ClassRecord, { part = { number: 1, of: 1 }, blind }: Scope): Roll {
  const places = new Map(queueOf(record).map((id, place) => [id, place]));
  const people = record.students.map(({ student }) => {
    const place = places.get(student.id) ?? 0;
    return { id: student.id, place, shown: blind ? { id: `Student ${place + 1}` } : student };
  });
  const own = people.filter(({ place }) => place % part.of === part.number - 1);
  return {
    shownIds: new Map(people.map(({ id, shown }) => [id, shown.id])),
    ids: new Map(people.map(({ id, shown }) => [fileStem(shown.id), id])),
    queue: own.sort((a, b) => compareNames(nameOf(a.shown), nameOf(b.shown))).map(({ id }) => id),
    blind: blind ? new Blind(record) : undefined,
  };
}
