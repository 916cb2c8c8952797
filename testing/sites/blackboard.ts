import type { Files } from "../downloads.ts";
import { CourseSite, csvOf, recordsOf, scoreIn } from "./course-site.ts";

/** The column is worth 50 points. It takes no feedback files in bulk. */
export class Blackboard extends CourseSite {
  display: "Score" | "Percentage" = "Score";

  download(): Files {
    const files: Files = {};
    for (const { id, first, last, attempts = [] } of this.accounts) {
      for (const [index, attempt] of attempts.entries()) {
        const stem = `Project_5_u_${id}_attempt_2024-12-0${index + 1}-17-07-00`;
        files[`${stem}.txt`] = `Name: ${first} ${last} (u_${id})\n`;
        for (const [name, contents] of Object.entries(attempt)) files[`${stem}_${name}`] = contents;
      }
    }
    return files;
  }

  exportGradebook(): string {
    const columns = ["Quiz [Total Pts: 10 Score] |4710", `Project 5 [Total Pts: 50 ${this.display}] |4711`];
    return csvOf([
      ["Last Name", "First Name", "Username", ...columns, "Feedback to Learner", "Feedback Format"],
      ...this.accounts.map(({ id, first, last, otherScore, score, comment }) => [
        ...[last, first, `u_${id}`, otherScore, score && score / this.pointsPerUnit()],
        ...[comment, comment && "SMART_TEXT"],
      ]),
    ]);
  }

  importGradebook(csv: Buffer): void {
    for (const { Username, "Feedback Format": format, ...row } of recordsOf(csv)) {
      const account = this.accounts.find(({ id }) => Username === `u_${id}`);
      if (!account) throw new Error(`No such user: ${Username}`);
      for (const [heading, cell] of Object.entries(row)) {
        if (heading.endsWith("|4710")) account.otherScore = scoreIn(cell);
        else if (heading.endsWith("|4711"))
          account.score = cell ? scoreIn(cell) * this.pointsPerUnit() : undefined;
        else if (heading === "Feedback to Learner") {
          if (cell && format !== "SMART_TEXT") throw new Error("The feedback has no format.");
          account.comment = cell || undefined;
        } else if (!/^(Last|First) Name$/.test(heading)) throw new Error(`${heading} would be a new column.`);
      }
    }
  }

  private pointsPerUnit(): number {
    return this.display === "Percentage" ? 50 / 100 : 1;
  }
}
