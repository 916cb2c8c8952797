import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import type { Files } from "../downloads.ts";

// Small models of how course sites match what is uploaded to them. They follow the sites' rules, and share no
// code with the exports that they test.

export interface Person {
  id: number;
  first: string;
  last: string;
  /** Oldest first. */
  attempts?: Files[];
  group?: { id?: number; name: string };
  sections?: string[];
  isLocked?: boolean;
  comment?: string;
}

/** What a site holds for one person. */
export interface Account extends Person {
  score?: number;
  /** Their score on another assignment, which an import must not touch. */
  otherScore?: number;
  received: Files;
}

export abstract class CourseSite {
  readonly accounts: Account[];

  constructor(people: Person[]) {
    this.accounts = people.map((person) => ({ ...person, received: {} }));
  }

  abstract download(): Files;
  abstract exportGradebook(): string;
  /** Throws where the site refuses the file. */
  abstract importGradebook(csv: Buffer): void;

  account(id: number): Account {
    return this.accounts.find((each) => each.id === id);
  }

  /** One field of everyone who has it, by id. */
  all(field: keyof Account) {
    return Object.fromEntries(
      this.accounts.filter((each) => each[field] !== undefined).map((each) => [each.id, each[field]]),
    );
  }
}

export function csvOf(rows: unknown[][]): string {
  return stringify(rows);
}

/** The first row must be the header. */
export function recordsOf(csv: Buffer, delimiter = ","): Record<string, string>[] {
  return parse(csv, { bom: true, columns: true, delimiter });
}

/** A blank cell is a change too: it clears the score. */
export function scoreIn(cell: string): number | undefined {
  if (!/^(\d+(\.\d+)?)?$/.test(cell)) throw new Error(`Not a score: ${cell}`);
  return cell === "" ? undefined : Number(cell);
}
