import { type Files, renamed } from "../downloads.ts";
import { CourseSite, csvOf, type Person, recordsOf, scoreIn } from "./course-site.ts";

const END = "End-of-Line Indicator";

export class Brightspace extends CourseSite {
  /** Whether a download has prefixes in place of folders. */
  isFlat = false;

  download(): Files {
    const attempts = this.accounts.flatMap((account) =>
      (account.attempts ?? []).map((files, index) =>
        renamed(files, (name) => `${folderOf(account, index)}${this.isFlat ? " - " : "/"}${name}`),
      ),
    );
    return Object.assign({ "index.html": "" }, ...attempts);
  }

  exportGradebook(): string {
    const items = ["Quiz", "Project 5"].map((item) => `${item} Points Grade <Numeric MaxPoints:100>`);
    return csvOf([
      ["OrgDefinedId", "Username", "Last Name", "First Name", "Email", ...items, END],
      ...this.accounts.map(({ id, first, last, otherScore, score }) => [
        ...[`#00${id}7`, `#u${id}`, last, first, `u${id}@example.edu`],
        ...[otherScore, score, "#"],
      ]),
    ]);
  }

  importGradebook(csv: Buffer): void {
    for (const row of recordsOf(csv)) {
      if (Object.keys(row).at(-1) !== END || row[END] !== "#") throw new Error("A line has no end.");
      if (["Last Name", "First Name", "Email"].some((heading) => heading in row))
        throw new Error("Names and e-mail do not belong in an import.");
      const [number, username] = [row.OrgDefinedId, row.Username].map((cell) => cell?.replace(/^#/, ""));
      const account = this.accounts.find(({ id }) =>
        number ? number === `00${id}7` : username === `u${id}`,
      );
      if (!account) throw new Error("No such user.");
      for (const [heading, cell] of Object.entries(row)) {
        if (heading.startsWith("Quiz Points Grade")) account.otherScore = scoreIn(cell);
        if (heading.startsWith("Project 5 Points Grade")) account.score = scoreIn(cell);
      }
    }
  }

  /** "Add Feedback Files". Gives the names that it ignored. */
  uploadFeedback(files: Files): string[] {
    return Object.keys(files).filter((path) => {
      const [folder, name] = path.split("/");
      const account = this.accounts.find((each) =>
        each.attempts?.some((_, index) => folderOf(each, index) === folder),
      );
      if (!account || !name) return true;
      account.received[name] = files[path];
      return false;
    });
  }
}

function folderOf({ id, first, last }: Person, attempt: number): string {
  return `${id}-77 - ${first} ${last} - Dec ${attempt + 5}, 2024 507 PM`;
}
