import { assignmentNamed } from "#grader/assignments/registry";
import { defaultRubric } from "#grader/course/read-rubric";
import type { SourceFile } from "#grader/model/submission";
import { type Profile, readProfile } from "#grader/similarity/profile";
import { starterFiles } from "#grader/similarity/starter";
import { independentSolutions, type Solution } from "./corpus.ts";
import { Random } from "./random.ts";
import { textbookCreature } from "./textbook/creature.ts";
import { textbookFindExit } from "./textbook/findexit.ts";

const TEXTBOOKS = { findexit: textbookFindExit, creature: textbookCreature };

export interface Member extends Solution {
  profile: Profile;
}

/** All that the benchmark has of one assignment. */
export class Subject {
  readonly solutions: Member[] = [];

  private constructor(
    readonly id: keyof typeof TEXTBOOKS,
    private readonly starterFiles: SourceFile[],
    private readonly starter: Profile,
  ) {}

  static async open(id: Subject["id"]): Promise<Subject> {
    const files = await starterFiles(assignmentNamed(id), defaultRubric(assignmentNamed(id)));
    const subject = new Subject(id, files, await readProfile(files));
    for (const solution of independentSolutions(id)) subject.solutions.push(await subject.member(solution));
    return subject;
  }

  async member(solution: Solution): Promise<Member> {
    return { ...solution, profile: await readProfile(solution.files, this.starter) };
  }

  /** Students who follow one lecture, and copy from nobody. */
  async textbooks(key: unknown, count: number): Promise<Member[]> {
    const members: Member[] = [];
    for (let at = 0; at < count; at++) {
      const own = TEXTBOOKS[this.id](new Random([key, at]));
      const rest = this.starterFiles.filter((file) => !own.some(({ name }) => name === file.name));
      members.push(await this.member({ name: `textbook-${at}`, files: [...rest, ...own] }));
    }
    return members;
  }
}
