import type { Finding } from "#grader/model/finding";
import { sourceFile } from "#grader/model/submission";
import { readSources, type Source } from "#grader/source/source";
import { edited, type Files, fixture } from "./files.ts";

export type Edit = [file: string, passage: string, replacement: string];

export function sourcesOf(files: Files): Promise<Source[]> {
  const code = Object.entries(files).filter(([name]) => /\.(cpp|c|h)$/.test(name));
  return readSources(code.map(([name, text]) => sourceFile(name, name, Buffer.from(text))));
}

export function modelEdited(assignment: string, ...edits: Edit[]): Files {
  return edits.reduce((files, edit) => edited(files, ...edit), fixture(`${assignment}/model`) as Files);
}

/** "pass", or the name of the mistake. */
export function outcomeOf({ verdict, mistake }: Pick<Finding, "verdict" | "mistake">): string {
  return verdict === "fail" ? (mistake ?? "") : verdict;
}
