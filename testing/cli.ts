import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa, type Options } from "execa";
import type { Results } from "#grader/model/results";
import { ROOT } from "./files.ts";

/** The built command, as users run it. The test run builds it first. */
export const MAIN = join(ROOT, "dist/cli/bin.js");

export function grade(args: string[], options: Options = {}) {
  return execa(process.execPath, [MAIN, ...args], { reject: false, stdin: "ignore", ...options });
}

export function resultsIn(outDir: string): Results {
  return JSON.parse(readFileSync(join(outDir, "results.json"), "utf8"));
}
