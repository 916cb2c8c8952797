import type { DecisionOf } from "#grader/model/decision";
import { InputError } from "#grader/model/errors";
import type { Result, Results } from "#grader/model/results";
import { readOtherFile } from "#grader/store/other-files";
import { byName } from "#reports/html/class/names";
import type { ClassFolder } from "#workflows/class-folder";
import { queueOf } from "#workflows/queue";
import { blinded, maskOf } from "./blind/blind.ts";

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

/** The class at one moment, as one TA sees it. Pages are drawn from this alone. */
export class Outlook {
  readonly results: Results;
  /** This TA's students, by name. */
  readonly queue: Result[];
  private readonly real: Map<Result, Result | undefined>;

  constructor(
    private readonly folder: ClassFolder,
    results: Results,
    readonly scope: Scope,
  ) {
    const { part = { number: 1, of: 1 }, blind } = scope;
    const places = new Map(queueOf(folder.record).map((id, place) => [id, place]));
    const placeOf = ({ id }: Result): number => places.get(id) ?? 0;
    this.results = blind ? blinded(results, (grade) => placeOf(grade) + 1) : results;
    this.real = new Map(this.results.students.map((grade, index) => [grade, results.students[index]]));
    this.queue = byName(
      this.results.students.filter((grade) => placeOf(this.realOf(grade)) % part.of === part.number - 1),
    );
  }

  /** The grade that decisions are made on. It must reach no page. */
  realOf(grade: Result): Result {
    return this.real.get(grade) ?? grade;
  }

  get onItems(): DecisionOf<"item">[] {
    return this.folder.onItems;
  }

  staffNotesOf(grade: Result): DecisionOf<"staff-note">[] {
    const real = this.realOf(grade);
    const notes = this.folder.staffNotesOf(real);
    return this.scope.blind ? notes.map((note) => ({ ...note, text: maskOf(real).text(note.text) })) : notes;
  }

  otherFile(hash: string): Buffer | undefined {
    return readOtherFile(this.folder.outDir, hash);
  }

  /** The text of one of a student's other files, as this TA may read it. */
  readable(grade: Result, text: string): string {
    return this.scope.blind ? maskOf(this.realOf(grade)).document(text) : text;
  }
}
