import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { type Files, writeFiles } from "./files.ts";

const made: string[] = [];
afterAll(() => {
  for (const folder of made.splice(0)) rmSync(folder, { recursive: true, force: true });
});

/** A new folder with these files, removed when the test file ends. */
export function folderWith(files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "maze-grader-test-"));
  made.push(folder);
  chmodSync(folder, 0o755);
  writeFiles(folder, files);
  return folder;
}

/** A class folder, with a folder for each student. */
export function classWith(students: Record<string, Files>): string {
  const folder = folderWith();
  for (const [id, files] of Object.entries(students)) writeFiles(join(folder, id), files);
  return folder;
}
