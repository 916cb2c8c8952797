import type { Problem } from "../model/submission.ts";

const KB = 1024;
const MB = KB * KB;

/** For one submission. docs/downloads.md states them. */
export const LIMITS = {
  fileBytes: 512 * KB,
  sourceBytes: 16 * MB,
  sourceFiles: 1000,
  otherBytes: 25 * MB,
  otherFiles: 200,
  parsedBytes: 2 * MB,
  unpackedBytes: 512 * MB,
  files: 10_000,
  archiveEntries: 50_000,
  archives: 50,
  archiveDepth: 3,
  folderDepth: 32,
  pathLength: 1024,
};

/** Why a student's file or folder cannot be taken in. It becomes their `Problem`. */
export class Refusal extends Error {
  constructor(
    readonly kind: "unreadable" | "too-large",
    message: string,
  ) {
    super(message);
  }

  get problem(): Problem {
    return { kind: this.kind, message: this.message };
  }
}

/** A running total that refuses to pass its limit. */
export class Allowance {
  private spent = 0;

  constructor(
    private readonly limit: number,
    private readonly unit: string,
  ) {}

  static ofBytes(limit: number, what: string): Allowance {
    return new Allowance(limit, `${sizeText(limit)} ${what}`);
  }

  static ofCount(limit: number, what: string): Allowance {
    return new Allowance(limit, `${limit.toLocaleString("en")} ${what}`);
  }

  spend(amount = 1): void {
    if (this.spent + amount > this.limit) throw new Refusal("too-large", `Past the limit of ${this.unit}.`);
    this.spent += amount;
  }
}

export function sizeText(bytes: number): string {
  return bytes < MB ? `${Math.ceil(bytes / KB)} KB` : `${Math.ceil(bytes / MB)} MB`;
}

const HOST_FAULTS = ["EMFILE", "ENFILE", "ENOMEM", "EIO", "ERR_MODULE_NOT_FOUND"];

/** Blames a failed read on the file. A fault of the host is thrown on, so that no student pays for it. */
export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  if (code && HOST_FAULTS.includes(code)) throw error;
  if (code === "EACCES") return new Refusal("unreadable", "There is no permission to read it.");
  // A system error's message holds the host's paths, which do not belong in a student's report.
  const cause = (error as NodeJS.ErrnoException).syscall ? code : message.replace(/\.$/, "");
  return new Refusal("unreadable", `It is damaged or cannot be read (${cause}).`);
}
