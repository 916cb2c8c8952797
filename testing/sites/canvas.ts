import type { Files } from "../downloads.ts";
import { type Account, CourseSite, csvOf, type Person, recordsOf, scoreIn } from "./course-site.ts";

interface Attachment {
  id: number;
  owner: Account;
  name: string;
  contents: string | Buffer;
  isNewest: boolean;
}

export class Canvas extends CourseSite {
  isAnonymous = false;
  /** The download then lists every member of a group, with the same attachments. */
  gradesIndividually = false;
  private readonly attachments: Attachment[] = [];

  constructor(people: Person[]) {
    super(people);
    for (const owner of this.accounts) for (const files of owner.attempts ?? []) this.handIn(owner.id, files);
  }

  /** A repeated name gets a number. */
  handIn(id: number, files: Files): void {
    const owner = this.account(id);
    const own = this.attachments.filter((each) => each.owner === owner);
    for (const each of own) each.isNewest = false;
    for (const [given, contents] of Object.entries(files)) {
      let name = given;
      for (let count = 1; own.some((each) => each.name === name); count++)
        name = given.replace(/(\.\w+)?$/, `-${count}$1`);
      this.attachments.push({ id: 90001 + this.attachments.length, owner, name, contents, isNewest: true });
    }
  }

  download(): Files {
    const files = this.attachments
      .filter(({ isNewest }) => isNewest)
      .flatMap((each) =>
        (this.gradesIndividually ? this.groupOf(each.owner) : [each.owner]).map((owner) => ({
          ...each,
          owner,
        })),
      )
      .map(({ id, owner, name, contents }) => {
        const who = ((!this.gradesIndividually && owner.group?.name) || owner.last + owner.first)
          .toLowerCase()
          .replace(/[^\p{L}\d_]/gu, "");
        const prefix = this.isAnonymous ? `anon_${anonymousId(owner)}` : `${who}_${owner.id}`;
        return [`${prefix}_${id}_${name}`, contents];
      });
    return Object.fromEntries(files);
  }

  exportGradebook(): string {
    return csvOf([
      ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (87)", "Project 5 (88)"],
      ["    Points Possible", "", "", "", "", "10.00", "100.00"],
      ...this.accounts.flatMap(({ id, first, last, sections = ["A"], otherScore, score }) =>
        sections.map((section) => [`${last}, ${first}`, id, `S${id}`, `u${id}`, section, otherScore, score]),
      ),
    ]);
  }

  importGradebook(csv: Buffer): void {
    if (this.isAnonymous) throw new Error("An assignment is anonymous and unposted.");
    const [, delimiter] =
      /^\ufeff?Student([,;])ID\1(?:SIS User ID\1SIS Login ID\1)?Section\1/.exec(String(csv)) ?? [];
    if (!delimiter) throw new Error("The header is invalid.");
    for (const row of recordsOf(csv, delimiter)) {
      if (row.Student.trim() === "Points Possible") continue;
      const account = this.accounts.find(({ id }) => String(id) === row.ID);
      if (!account) throw new Error(`No student has the id ${row.ID}.`);
      for (const [heading, cell] of Object.entries(row)) {
        if (heading.endsWith("(87)")) account.otherScore = scoreIn(cell);
        if (heading.endsWith("(88)")) account.score = scoreIn(cell);
      }
    }
  }

  /** "Re-upload Submissions", which posts each file to the whole group. Gives the names that it ignored. */
  uploadFeedback(files: Files): string[] {
    return Object.keys(files).filter((path) => {
      const parts = path.split("/").at(-1).split("_");
      const isAnonymous = parts[0] === "anon";
      const [user, id] = isAnonymous ? parts.slice(1) : parts.filter((part) => /^\d+$/.test(part));
      const attachment = this.attachments.find((each) => String(each.id) === id);
      if (!attachment || parts.at(-1).startsWith("link")) return true;
      const group = this.groupOf(attachment.owner);
      if (!group.some((each) => user === (isAnonymous ? anonymousId(each) : String(each.id)))) return true;
      for (const member of group) member.received[attachment.name] = files[path];
      return false;
    });
  }

  private groupOf(account: Account): Account[] {
    return account.group ? this.accounts.filter(({ group }) => group === account.group) : [account];
  }
}

function anonymousId({ id }: Person): string {
  return `x${id.toString(36)}Q`;
}
