import { saysSomething, textOf } from "./comment-text.ts";
import type { CppFunction } from "./source.ts";
import type { Syntax } from "./syntax.ts";

const WRAPPERS = ["friend_declaration", "template_declaration", "linkage_specification"];
const leavesOfRoot = new WeakMap<Syntax, Syntax[]>();

export function hasCommentAbove(target: CppFunction): boolean {
  return saysSomething(commentAbove(target));
}

/** The text of the comments on lines of their own, with only blank lines or an access label before the function. */
export function commentAbove(target: CppFunction): string {
  const comments: Syntax[] = [];
  const node = outermost(target.node);
  const leaves = leavesOf(node);
  let index = leaves.findLastIndex((leaf) => leaf.start < node.start);
  if (leaves[index]?.type === ":" && leaves[index - 1]?.parent?.type === "access_specifier") index -= 2;
  for (let leaf = leaves[index]; leaf?.type === "comment"; leaf = leaves[--index]) {
    const previous = leaves[index - 1];
    const trailsOtherCode = previous?.type !== "comment" && previous?.endLine === leaf.line;
    if (!trailsOtherCode) comments.push(leaf);
  }
  return textOf(comments.reverse());
}

/** A comment on one of the lines of the function's heading, or first in its body. */
export function hasCommentBesideOrInside({ node, body }: CppFunction): boolean {
  const leaves = leavesOf(node);
  const opening = body && leaves.find((leaf) => leaf.start > body.start);
  const lastLine = body && body.line < node.endLine ? body.line : node.endLine;
  const opens = (leaf: Syntax): boolean =>
    opening?.type === "comment" &&
    leaf.start >= opening.start &&
    leaf.end <= (body?.parts[0]?.start ?? node.end);
  const comments = leaves.filter(
    (leaf) => leaf.type === "comment" && leaf.start > node.start && (leaf.line <= lastLine || opens(leaf)),
  );
  return saysSomething(textOf(comments));
}

function outermost(node: Syntax): Syntax {
  return node.parent && WRAPPERS.includes(node.parent.type) ? outermost(node.parent) : node;
}

function leavesOf(node: Syntax): Syntax[] {
  const root = node.closest("translation_unit") ?? node;
  const leaves =
    leavesOfRoot.get(root) ?? root.descendants().filter((each) => !each.children.length && each.text.trim());
  leavesOfRoot.set(root, leaves);
  return leaves;
}
