import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { graderVersion, packageFile } from "../package-files.ts";

let known: string | undefined;

/** Stands for this very grader: an install from git can change without a new version number. */
export function codeHash(): string {
  if (known) return known;
  // An installed grader has its code in the bundle, and a checkout in the source.
  const folders = ["dist/cli", "grader", "reference", "reports"].map((name) => packageFile(name));
  const mazes = readdirSync(packageFile("fixtures")).map((name) => packageFile("fixtures", name, "mazes"));
  const hash = createHash("sha256").update(graderVersion);
  for (const file of [...folders, ...mazes].flatMap(filesIn).sort()) hash.update(readFileSync(file));
  known = hash.digest("hex");
  return known;
}

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => /(?<!\.test)\.\w+$/.test(path))
    .map((path) => join(folder, path));
}
