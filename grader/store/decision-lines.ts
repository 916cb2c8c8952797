import * as z from "zod";
import { byTime, Decision } from "../model/decision.ts";
import { InputError } from "../model/errors.ts";

const VERSION = 3;
const Versioned = z.object({ version: z.int().min(1) });
const Envelope = z.object({ at: z.iso.datetime({ offset: true }), student: z.string().optional() });

export interface Line {
  version?: number;
  decision: Decision;
  /** Left out for a decision on items. Before version 3, the file's name could tell it too. */
  student?: string;
}

/** What a reader of a git diff wants comes first. */
export function textOf({ decision: { at, by, id, fingerprint, ...what }, student }: Line): string {
  return `${JSON.stringify({ at, by, student, ...what, id, fingerprint, version: VERSION })}\n`;
}

export function linesIn(text: string, file: string): Line[] {
  const byId = new Map<string, Line>();
  for (const [index, written] of text.split("\n").entries()) {
    if (written.trim() === "") continue;
    const place = `${file}, line ${index + 1},`;
    const line = parseLine(written.trim(), place);
    // A merge may repeat a line.
    const key = `${line.decision.id} ${line.student}`;
    const twin = byId.get(key);
    if (twin && textOf(twin) !== textOf(line)) {
      throw new InputError(`${place} is another version of an earlier line. Delete the wrong one.`);
    }
    byId.set(key, line);
  }
  return [...byId.values()].sort((a, b) => byTime(a.decision, b.decision));
}

function parseLine(line: string, place: string): Line {
  if (/^([<=>|])\1{6}/.test(line)) {
    throw new InputError(
      `${place} is part of a git conflict. Delete the marker lines and keep the decisions of both sides.`,
    );
  }
  try {
    const json: unknown = JSON.parse(line);
    const { version } = Versioned.parse(json);
    if (version > VERSION) {
      throw new InputError(`${place} was written by a newer maze-grader. Upgrade this one.`);
    }
    return { version, student: Envelope.parse(json).student, decision: Decision.parse(json) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const why = issue ? [...issue.path, issue.message].join(": ") : "it is not JSON";
    throw new InputError(`${place} is damaged (${why}). Mend the line, or restore the file from git.`);
  }
}
