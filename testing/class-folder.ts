import type { Decision } from "#grader/model/decision";
import { stemOf } from "#grader/model/file-stem";
import type { Results } from "#grader/model/results";
import { readDecisions, saveAction } from "#grader/store/decisions";
import { ClassFolder } from "#workflows/class-folder";
import { saveRecord } from "#workflows/draw-reports";
import { recordOf } from "./sample-results.ts";

/** Writes the folder of a class with these results. */
export function publish(outDir: string, results: Results) {
  return saveRecord(outDir, recordOf(results));
}

export function openResults(outDir: string): Results {
  return new ClassFolder(outDir).results();
}

export function addDecisions(outDir: string, added: Map<string, Decision[]>, onItems: Decision[] = []): void {
  saveAction(outDir, { added, onItems });
}

export function decisionsOn(outDir: string, id: string): Decision[] {
  return readDecisions(outDir).added.get(stemOf(id)) ?? [];
}
