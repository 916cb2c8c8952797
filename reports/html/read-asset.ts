import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const root = dirname(createRequire(import.meta.url).resolve("maze-grader/package.json"));
const read = new Map<string, string>();

/** A style sheet or browser script, by its path from the package's root: tsc does not copy them to dist/. */
export function readAsset(path: string): string {
  const text = read.get(path) ?? readFileSync(join(root, path), "utf8").replaceAll("\r\n", "\n");
  read.set(path, text);
  return text;
}
