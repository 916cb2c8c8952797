import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { byTime, type Decision } from "../model/decision.ts";
import { InputError } from "../model/errors.ts";
import { fileStem } from "../model/file-stem.ts";
import { linesIn, textOf } from "./decision-lines.ts";

// Each line stands alone and is never edited, so keeping both sides' lines is always the right merge.
const GIT_ATTRIBUTES = "# Lets git merge the decisions of several TAs.\n*.jsonl merge=union\n";

// In a folder of its own, no student's id can clash with it.
const ITEMS_FILE = "class/items.jsonl";

/** Every decision in the folder, undone ones too, by the `stemOf` the id that it was made under. */
export function readAllDecisions(outDir: string): Map<string, Decision[]> {
  const byStem = new Map<string, Decision[]>();
  for (const name of filesIn(outDir)) {
    const file = join(outDir, "decisions", name);
    for (const { decision, student } of linesIn(readText(file), file)) {
      const stem = student === undefined ? name.replace(/\.jsonl$/, "").normalize() : stemOf(student);
      if (!byStem.get(stem)?.push(decision)) byStem.set(stem, [decision]);
    }
  }
  for (const decisions of byStem.values()) decisions.sort(byTime);
  return byStem;
}

/** The decisions that make and change items. */
export function readItemDecisions(outDir: string): Decision[] {
  const file = join(outDir, "decisions", ITEMS_FILE);
  return linesIn(readText(file), file).map(({ decision }) => decision);
}

export async function readDecisions(outDir: string, studentId: string): Promise<Decision[]> {
  return readAllDecisions(outDir).get(stemOf(studentId)) ?? [];
}

/** macOS and git may spell an accent in a file's name either way. */
export function stemOf(studentId: string): string {
  return fileStem(studentId).normalize();
}

/**
 * Adds to the students' files, and leaves the lines that are there as they are. All are written aside first,
 * so a full disk saves none of them. Hold the folder's lock.
 */
export function addDecisions(outDir: string, added: Map<string, Decision[]>, onItems: Decision[] = []): void {
  const [folder, staging] = [join(outDir, "decisions"), join(outDir, ".cache", "saving")];
  // Names that differ only in letter case are one file on macOS and Windows, so such ids share one.
  const names = new Map(filesIn(outDir).map((name) => [name.normalize().toLowerCase(), name]));
  const texts = new Map<string, string>();
  if (readText(join(folder, ".gitattributes")) === "") texts.set(".gitattributes", GIT_ATTRIBUTES);
  const append = (name: string, decisions: Decision[], student?: string): void => {
    const before = texts.get(name) ?? readText(join(folder, name));
    linesIn(before, join(folder, name));
    const gap = before === "" || before.endsWith("\n") ? "" : "\n";
    texts.set(name, before + gap + decisions.map((decision) => textOf({ decision, student })).join(""));
  };
  if (onItems.length > 0) append(ITEMS_FILE, onItems);
  for (const [id, decisions] of added) {
    const own = `${stemOf(id)}.jsonl`;
    const name = names.get(own.toLowerCase()) ?? own;
    names.set(own.toLowerCase(), name);
    append(name, decisions, name.normalize() === own ? undefined : id);
  }
  try {
    for (const [name, text] of texts) {
      for (const each of [folder, staging]) mkdirSync(dirname(join(each, name)), { recursive: true });
      writeFileSync(join(staging, name), text, { flush: true });
    }
    for (const name of texts.keys()) renameSync(join(staging, name), join(folder, name));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Changes whenever a decisions file or a judgement does, at the cost of one `stat` each. */
export function decisionsStamp(outDir: string): string {
  return [...filesIn(outDir), ITEMS_FILE, "judged"]
    .map((name) => name + stampOf(join(outDir, "decisions", name)))
    .join();
}

export function stampOf(path: string): string {
  const info = statSync(path, { throwIfNoEntry: false });
  return ` ${info?.ino} ${info?.size} ${info?.mtimeMs}`;
}

function filesIn(outDir: string): string[] {
  const folder = join(outDir, "decisions");
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^[^.].*\.jsonl$/.test(name))
    .sort();
}

function readText(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") return "";
    throw new InputError(`${file} cannot be read (${code}). Check that it is a file that you may read.`);
  }
}
