import { randomBytes } from "node:crypto";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { byTime, type Decision } from "../model/decision.ts";
import { InputError } from "../model/errors.ts";
import { stemOf } from "../model/file-stem.ts";
import { type Line, linesIn, textOf } from "./decision-lines.ts";

/** Where version 2 kept the decisions on items. */
const OLD_ITEMS_FILE = "class/items.jsonl";

/** Decisions on students, and those that make and change items. */
export interface Decided {
  /** By student. */
  added: Map<string, Decision[]>;
  onItems: Decision[];
}

/** Every decision in the folder, undone ones too, by the `stemOf` the id that it was made under. */
export function readDecisions(outDir: string, files = decisionFiles(outDir)): Decided {
  const byStem = new Map<string | undefined, Map<string, Decision>>();
  for (const name of files) {
    const file = join(outDir, "decisions", name);
    for (const line of linesIn(readText(file), file)) {
      // A file that was copied must not count twice.
      const stem = stemIn(line, name);
      byStem.set(stem, (byStem.get(stem) ?? new Map()).set(line.decision.id, line.decision));
    }
  }
  const listOf = (stem?: string): Decision[] => [...(byStem.get(stem)?.values() ?? [])].sort(byTime);
  const stems = [...byStem.keys()].filter((stem) => stem !== undefined);
  return { added: new Map(stems.map((stem) => [stem, listOf(stem)])), onItems: listOf(undefined) };
}

function stemIn({ student, version = 0 }: Line, file: string): string | undefined {
  if (student !== undefined) return stemOf(student);
  return version < 3 && file !== OLD_ITEMS_FILE ? basename(file, ".jsonl").normalize() : undefined;
}

/**
 * Saves one action as one new file. So it is there whole or not at all, needs no lock, and gives git nothing
 * to merge.
 */
export function saveAction(outDir: string, { added, onItems }: Decided): void {
  const lines: Line[] = [
    ...onItems.map((decision) => ({ decision })),
    ...[...added].flatMap(([student, decisions]) => decisions.map((decision) => ({ decision, student }))),
  ];
  const [first] = lines;
  if (!first) return;
  const name = `${first.decision.at.slice(0, 19).replaceAll(":", "")}-${randomBytes(6).toString("hex")}.jsonl`;
  const draft = join(outDir, ".cache", name);
  for (const folder of [".cache", "decisions"]) mkdirSync(join(outDir, folder), { recursive: true });
  try {
    writeFileSync(draft, lines.map(textOf).join(""), { flush: true });
    const before = stampOf(join(outDir, "decisions"));
    renameSync(draft, join(outDir, "decisions", name));
    note(outDir, [name, before, stampOf(join(outDir, "decisions"))]);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Lists each saved file with the stamps of decisions/ around its arrival, so that servers need not list the folder. */
export function journalPath(outDir: string): string {
  return join(outDir, ".cache", "saves.log");
}

function note(outDir: string, entry: string[]): void {
  try {
    appendFileSync(journalPath(outDir), `${entry.join("\t")}\n`);
  } catch {
    // The action is saved. A server that misses its entry reads the whole folder again.
  }
}

export function stampOf(path: string): string {
  const info = statSync(path, { throwIfNoEntry: false });
  return ` ${info?.ino} ${info?.size} ${info?.mtimeMs}`;
}

export function decisionFiles(outDir: string): string[] {
  const folder = join(outDir, "decisions");
  const names = (existsSync(folder) ? readdirSync(folder) : []).filter((name) =>
    /^[^.].*\.jsonl$/.test(name),
  );
  return [...names.sort(), OLD_ITEMS_FILE];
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
