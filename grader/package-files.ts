import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const manifest = createRequire(import.meta.url).resolve("maze-grader/package.json");

export const graderVersion: string = JSON.parse(readFileSync(manifest, "utf8")).version;

/** Finds a file that ships as it is, such as a rubric or a probe, from the source and from dist/ alike. */
export function packageFile(...path: string[]): string {
  return join(dirname(manifest), ...path);
}
