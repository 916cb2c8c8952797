import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { SimilarLink } from "#grader/model/similarity";
import { isSimilarFile, similarLink } from "#grader/store/similar";
import type { Served } from "./other-file.ts";
import type { Outlook } from "./outlook.ts";

// These pages name the students, so a blind review has none of them.

export function linkToSimilar({ folder, scope }: Outlook): SimilarLink | undefined {
  return scope.blind ? undefined : similarLink(folder.outDir, folder.results());
}

/** A file that `grade similar` wrote, as it is on disk. */
export function similarAt(path: string, { folder, scope }: Outlook): Served | undefined {
  const file = join(folder.outDir, path);
  if (scope.blind || !isSimilarFile(path) || !existsSync(file)) return undefined;
  const type = path.endsWith(".csv") ? "text/csv" : "text/html";
  return { headers: { "content-type": `${type}; charset=utf-8` }, body: readFileSync(file) };
}
