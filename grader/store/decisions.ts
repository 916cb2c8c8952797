import { mkdir, readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { Decision } from "../model/decision.ts";
import { InputError } from "../model/errors.ts";
import { fileStem } from "../model/file-stem.ts";

const VERSION = 1;
const Versioned = z.object({ version: z.int().min(1) });
const Timed = z.object({ at: z.iso.datetime({ offset: true }) });

// Each line stands alone and is never edited, so keeping both sides' lines is always the right merge.
const GIT_ATTRIBUTES = "# Lets git merge the decisions of several TAs.\n*.jsonl merge=union\n";

/** All of a student's decisions, undone ones too, in an order that does not depend on who merged whom. */
export async function readDecisions(outDir: string, studentId: string): Promise<Decision[]> {
  const file = fileOf(outDir, studentId);
  return parse(await readText(file), file);
}

/** Adds to the student's file, and leaves the lines that are there as they are. Hold the folder's lock. */
export async function addDecisions(outDir: string, studentId: string, added: Decision[]): Promise<void> {
  const file = fileOf(outDir, studentId);
  const before = await readText(file);
  parse(before, file);
  await mkdir(join(outDir, "decisions"), { recursive: true });
  const attributes = join(outDir, "decisions", ".gitattributes");
  if ((await readText(attributes)) === "") await writeFileAtomic(attributes, GIT_ATTRIBUTES);
  const gap = before === "" || before.endsWith("\n") ? "" : "\n";
  await writeFileAtomic(file, before + gap + added.map(lineOf).join(""));
}

/** Changes whenever a decisions file does, at the cost of one `stat` each. */
export async function decisionsStamp(outDir: string): Promise<string> {
  const folder = join(outDir, "decisions");
  const names = await readdir(folder).catch(whenMissing<string[]>([]));
  const stamps = names.sort().map(async (name) => {
    const info = await stat(join(folder, name)).catch(whenMissing(undefined));
    return [name, info?.ino, info?.size, info?.mtimeMs];
  });
  return JSON.stringify(await Promise.all(stamps));
}

function fileOf(outDir: string, studentId: string): string {
  return join(outDir, "decisions", `${fileStem(studentId)}.jsonl`);
}

/** What a reader of a git diff wants comes first. */
function lineOf({ at, by, id, fingerprint, ...what }: Decision): string {
  return `${JSON.stringify({ at, by, ...what, id, fingerprint, version: VERSION })}\n`;
}

function parse(text: string, file: string): Decision[] {
  const byId = new Map<string, Decision>();
  for (const [index, line] of text.split("\n").entries()) {
    if (line.trim() === "") continue;
    const place = `${file}, line ${index + 1},`;
    const decision = parseLine(line.trim(), place);
    // A merge may repeat a line.
    const twin = byId.get(decision.id);
    if (twin && lineOf(twin) !== lineOf(decision)) {
      throw new InputError(`${place} is another version of an earlier line. Delete the wrong one.`);
    }
    byId.set(decision.id, decision);
  }
  return [...byId.values()].sort((a, b) => Date.parse(a.at) - Date.parse(b.at) || (a.id < b.id ? -1 : 1));
}

function parseLine(line: string, place: string): Decision {
  if (/^([<=>|])\1{6}/.test(line)) {
    throw new InputError(
      `${place} is part of a git conflict. Delete the marker lines and keep the decisions of both sides.`,
    );
  }
  try {
    const json: unknown = JSON.parse(line);
    if (Versioned.parse(json).version > VERSION) {
      throw new InputError(`${place} was written by a newer maze-grader. Upgrade this one.`);
    }
    Timed.parse(json);
    return Decision.parse(json);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const why = issue ? [...issue.path, issue.message].join(": ") : "it is not JSON";
    throw new InputError(`${place} is damaged (${why}). Mend the line, or restore the file from git.`);
  }
}

async function readText(file: string): Promise<string> {
  try {
    return await readFile(file, "utf8").catch(whenMissing(""));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(`${file} cannot be read (${code}). Check that it is a file that you may read.`);
  }
}

function whenMissing<T>(fallback: T): (error: NodeJS.ErrnoException) => T {
  return (error) => {
    if (error.code === "ENOENT") return fallback;
    throw error;
  };
}
