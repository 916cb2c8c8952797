import { textOf } from "../source/comment-text.ts";
import type { Syntax } from "../source/syntax.ts";
import { isCode } from "./tokens.ts";

export interface FileComments {
  /** What stands at the top of the file: name, date and overview. */
  header: string;
  /** The others. Comments on neighbouring lines are one. */
  body: string[];
}

export function commentsOf(leaves: Syntax[]): FileComments {
  const blocks: Syntax[][] = [];
  for (const [at, leaf] of leaves.entries()) {
    if (leaf.type !== "comment") continue;
    const before = leaves[at - 1];
    const trailsCode = leaves[at - 2]?.type !== "comment" && leaves[at - 2]?.endLine === before?.line;
    if (before?.type === "comment" && leaf.line <= before.endLine + 1 && !trailsCode)
      blocks.at(-1)?.push(leaf);
    else blocks.push([leaf]);
  }
  const firstCode = leaves.find(isCode);
  const firstOther = leaves.find(({ type }) => type !== "comment");
  // Some put the header below the #include lines. It is then no comment on the code that follows at once.
  const isHeader = ([first, ...rest]: Syntax[], at: number): boolean =>
    !first ||
    !firstOther ||
    first.start < firstOther.start ||
    (at === 0 && (rest.at(-1) ?? first).endLine + 1 < (firstCode?.line ?? 0));
  return {
    header: blocks.filter(isHeader).map(textOf).join("\n"),
    body: blocks.filter((block, at) => !isHeader(block, at)).map(textOf),
  };
}

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
