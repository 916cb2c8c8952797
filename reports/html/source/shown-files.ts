import type { Evidence } from "#grader/model/evidence";
import type { Result } from "#grader/model/results";
import type { SourceFile } from "#grader/model/submission";
import { highlightLines } from "./highlight.ts";

export interface ShownSource extends SourceFile {
  /** The numbers of the lines that a listing skips. A blind review sets them. */
  folded?: number[];
}

export interface ShownFile {
  source: ShownSource;
  /** The id of its listing; each line's is this, a dash and its number. */
  anchor: string;
  repaired: boolean;
  /** Escaped HTML. */
  lines: string[];
  cut: boolean;
}

const MOST_CHARACTERS = 200_000;
const MOST_LINES = 3000;

/** The student's files, then those that a repair changed or added. */
export function shownFiles({ sources: handedIn, chosen, repair }: Result): ShownFile[] {
  const sources = chosen ?? handedIn;
  const changed = (repair?.sources ?? []).filter(
    (copy) => !sources.some((own) => own.name === copy.name && own.text === copy.text),
  );
  const all = [...sources, ...changed];
  const share = Math.floor(MOST_CHARACTERS / Math.max(1, all.length / 4));
  return all.map((source, index) => {
    const text = plainText(source).replace(/\n$/, "");
    const kept = text.slice(0, share).split("\n", MOST_LINES).join("\n");
    return {
      source,
      anchor: `file${index + 1}`,
      repaired: index >= sources.length,
      lines: text === "" ? [] : highlightLines(kept),
      cut: kept.length < text.length,
    };
  });
}

/** The evidence of `compiles` points into the student's own files, and all other into a repaired copy. */
export function fileOf(files: ShownFile[], evidence: Evidence, lineId?: string): ShownFile | undefined {
  const named = files.filter((file) => file.source.name === evidence.file);
  return lineId === "compiles" ? named[0] : named.at(-1);
}

/** With lines ended as the compiler counts them. */
export function plainText(source: SourceFile): string {
  return source.text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}
