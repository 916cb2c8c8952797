import { type Files, inFolder } from "../downloads.ts";
import { CourseSite, csvOf, recordsOf, scoreIn } from "./course-site.ts";

const MODIFIED = "Last modified (grade)";

export class Moodle extends CourseSite {
  isBlind = false;
  /** Minutes. Each step that a teacher takes is later than the last by more than the 60 s that Moodle allows. */
  private now = 0;
  private readonly gradedAt = new Map<number, number>();

  download(): Files {
    const folders = this.accounts.map(({ id, first, last, group, attempts = [] }) => {
      const name = (group?.name ?? (this.isBlind ? "Participant" : `${first} ${last}`)).replaceAll("_", " ");
      const prefix = [name, group ? group.id : id].filter(Boolean).join("_");
      return inFolder(`${prefix}_assignsubmission_file`, attempts.at(-1) ?? {});
    });
    return Object.assign({}, ...folders);
  }

  exportGradebook(): string {
    const hasTeams = this.accounts.some(({ group }) => group);
    const rows = this.accounts.map(({ id, first, last, group, score, isLocked, comment }) => ({
      Identifier: `Participant ${id}`,
      ...(!this.isBlind && { "Full name": `${first} ${last}`, "Email address": `u${id}@example.edu` }),
      ...(hasTeams && { Group: group.name }),
      Grade: score?.toFixed(2),
      "Maximum Grade": "100.00",
      "Grade can be changed": isLocked ? "No" : "Yes",
      [MODIFIED]: this.gradedAt.has(id) ? `Monday, minute ${this.gradedAt.get(id)}` : "-",
      "Feedback comments": comment,
    }));
    return `\ufeff${csvOf([Object.keys(rows[0]), ...rows.map(Object.values)])}`;
  }

  /** Skips, without a word, unknown ids, locked rows and rows that were graded since the export. */
  importGradebook(csv: Buffer): void {
    this.now += 5;
    for (const row of recordsOf(csv)) {
      if (!["Identifier", "Grade", MODIFIED].every((heading) => heading in row))
        throw new Error("The worksheet lacks a column.");
      const account = this.accounts.find(({ id }) => row.Identifier === `Participant ${id}`);
      const known = Number(/\d+/.exec(row[MODIFIED])?.[0] ?? 0);
      if (!account || account.isLocked || (this.gradedAt.get(account.id) ?? 0) > known + 1) continue;
      account.score = scoreIn(row.Grade);
      if ("Feedback comments" in row) account.comment = row["Feedback comments"] || undefined;
      this.gradedAt.set(account.id, this.now);
    }
  }

  /** "Upload multiple feedback files in a zip". Only the number counts: for a team, the group's. Gives the names that it ignored. */
  uploadFeedback(files: Files): string[] {
    this.now += 5;
    return Object.keys(files).filter((path) => {
      const [, number, name] = /^[^_]*_(\d+)_assignsubmission_file_\/(.+)$/.exec(path) ?? [];
      const recipients = this.accounts.filter(({ id, group }) => (group ? group.id : id) === Number(number));
      for (const account of recipients) {
        account.received[name] = files[path];
        this.gradedAt.set(account.id, this.now);
      }
      return recipients.length === 0;
    });
  }
}
