import { assignmentNamed } from "#grader/assignments/registry";
import { defaultRubric } from "#grader/course/read-rubric";
import type { SourceFile } from "#grader/model/submission";
import { type Profile, readProfile } from "#grader/similarity/profile";
import { readStarter, type Starter, starterFiles } from "#grader/similarity/starter";
import { type Usual, usualIn } from "#grader/similarity/usual";
import { independentSolutions, type Solution } from "./corpus.ts";
import { Random } from "./random.ts";
import { textbookCreature } from "./textbook/creature.ts";
import { textbookFindExit } from "./textbook/findexit.ts";

const TEXTBOOKS = { findexit: textbookFindExit, creature: textbookCreature };
const KNOWN_TEXTBOOKS = 200;

export interface Member extends Solution {
  profile: Profile;
}

/** All that the benchmark has of one assignment. */
export class Subject {
  readonly solutions: Member[] = [];
  private readonly knownTextbooks: Profile[] = [];

  private constructor(
    readonly id: keyof typeof TEXTBOOKS,
    readonly starterFiles: SourceFile[],
    readonly starter: Starter,
  ) {}

  static async open(id: Subject["id"], isWanted = (_: Solution): boolean => true): Promise<Subject> {
    const files = await starterFiles(assignmentNamed(id), defaultRubric(assignmentNamed(id)));
    const subject = new Subject(id, files, await readStarter(files));
    for (const solution of independentSolutions(id).filter(isWanted))
      subject.solutions.push(await subject.member(solution));
    for (const { profile } of await subject.textbooks("known", KNOWN_TEXTBOOKS))
      subject.knownTextbooks.push(profile);
    return subject;
  }

  get name(): string {
    return assignmentNamed(this.id).name;
  }

  async member(solution: Solution): Promise<Member> {
    return { ...solution, profile: await readProfile(solution.files, this.starter) };
  }

  async textbooks(key: unknown, count: number): Promise<Member[]> {
    const members: Member[] = [];
    for (let at = 0; at < count; at++) {
      const own = TEXTBOOKS[this.id](new Random([key, at]));
      const files = this.starterFiles.map((file) => own.find(({ name }) => name === file.name) ?? file);
      members.push(await this.member({ name: `textbook-${at}`, files }));
    }
    return members;
  }

  /** What the grader would know beforehand, had it never seen these solutions. */
  usual(unseen: Solution[] = [], textbook: "known" | "unknown" = "known"): Usual {
    const known = this.solutions.filter(({ name }) => !unseen.some((each) => each.name === name));
    return usualIn([
      ...known.map(({ profile }) => profile),
      ...(textbook === "known" ? this.knownTextbooks : []),
    ]);
  }
}
