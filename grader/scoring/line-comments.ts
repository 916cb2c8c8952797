import { createHash } from "node:crypto";
import { diffArrays } from "diff";
import { filesKey } from "../model/copy.ts";
import { type Decision, type DecisionOf, ofKind } from "../model/decision.ts";
import type { Work } from "../model/handed-in.ts";
import type { LineComment } from "../model/results.ts";
import type { SourceFile } from "../model/submission.ts";
import { fingerprintOf } from "./fingerprint.ts";

type Place = DecisionOf<"line-comment">["place"];

/** A count and not a clock bounds the diff, so that every machine places a comment alike. */
const MOST_EDITS = 1000;
const HASH_LENGTH = 5;

/** The comments on lines of source. One whose line cannot be told in the files as they are now has none. */
export function lineCommentsOf(
  decisions: Decision[],
  work: Work,
  chosen?: SourceFile[],
): LineComment[] | undefined {
  const comments = ofKind("line-comment", decisions).map(({ id, place, text, ...made }) => {
    const source = (chosen ?? work.sources).find(({ name }) => name === place.file);
    const isUnchanged =
      made.fingerprint === fingerprintOf(work) && made.chosen === (chosen && filesKey(chosen));
    return { id, file: place.file, line: source && (isUnchanged ? place.line : follow(place, source)), text };
  });
  return comments.length > 0 ? comments : undefined;
}

/** Undefined where the file has no such line. */
export function placeIn(source: SourceFile, line: number): Place | undefined {
  const lines = codeLines(source);
  const code = lines[line - 1];
  return code === undefined
    ? undefined
    : { file: source.name, line, code, outline: lines.map(hashOf).join("") };
}

/** A diff from the top and a diff from the bottom must agree. They do not where a line could be either of two. */
function follow({ line, code, outline }: Place, source: SourceFile): number | undefined {
  const after = codeLines(source).map(hashOf);
  // Decisions of version 2 kept only the one line.
  if (outline === undefined) return isOnce(hashOf(code), after) ? after.indexOf(hashOf(code)) + 1 : undefined;
  const before = outline.match(new RegExp(`.{${HASH_LENGTH}}`, "g")) ?? [];
  const down = matchOf(line - 1, before, after);
  const up = matchOf(before.length - line, before.toReversed(), after.toReversed());
  return down !== undefined && up === after.length - 1 - down ? down + 1 : undefined;
}

/** A run of equal lines counts only if one of them is in each file once. Braces and blank lines match by chance. */
function matchOf(index: number, before: string[], after: string[]): number | undefined {
  let [from, to] = [0, 0];
  for (const { added, removed, value } of diffArrays(before, after, { maxEditLength: MOST_EDITS }) ?? []) {
    if (!added && index < from + value.length) {
      const isSure = !removed && value.some((each) => isOnce(each, before) && isOnce(each, after));
      return isSure ? to + index - from : undefined;
    }
    if (!added) from += value.length;
    if (!removed) to += value.length;
  }
  return undefined;
}

function isOnce(line: string, lines: string[]): boolean {
  const first = lines.indexOf(line);
  return first >= 0 && !lines.includes(line, first + 1);
}

function codeLines({ text }: SourceFile): string[] {
  return text.split(/\r\n?|\n/).map((line) => line.trim().slice(0, 200));
}

/** Spacing plays no part, so a file that was only indented keeps its comments. */
function hashOf(code: string): string {
  return createHash("sha256").update(code.replace(/\s/g, "")).digest("base64url").slice(0, HASH_LENGTH);
}
