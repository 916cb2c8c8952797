import { textOf } from "../source/comment-text.ts";
import type { Syntax } from "../source/syntax.ts";
import { isCode } from "./tokens.ts";

/** Comments on neighbouring lines are one block. */
export interface Block {
  /** It stands at the top of the file, with the name, the date and an overview. */
  isHeader: boolean;
  lines: { text: string; line: number }[];
}

export function commentsOf(leaves: Syntax[]): Block[] {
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
  // A first comment below the #include lines is a header too, if a blank line parts it from the code.
  const isHeader = ([first, ...rest]: Syntax[], at: number): boolean =>
    !first ||
    !firstOther ||
    first.start < firstOther.start ||
    (at === 0 && (rest.at(-1) ?? first).endLine + 1 < (firstCode?.line ?? 0));
  return blocks.map((block, at) => ({
    isHeader: isHeader(block, at),
    lines: block.flatMap((comment) =>
      textOf([comment])
        .split("\n")
        .map((text, below) => ({ text, line: comment.line + below })),
    ),
  }));
}
