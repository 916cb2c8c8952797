import type { CppFunction } from "./source.ts";
import type { Syntax } from "./syntax.ts";

const WRAPPERS = ["friend_declaration", "template_declaration", "linkage_specification"];
const leavesOfRoot = new WeakMap<Syntax, Syntax[]>();

/** A comment on lines of its own, with nothing but blank lines or an access label between it and the function. */
export function hasCommentAbove(target: CppFunction): boolean {
  const node = outermost(target.node);
  const leaves = leavesOf(node);
  let index = leaves.findLastIndex((leaf) => leaf.start < node.start);
  if (leaves[index]?.type === ":" && leaves[index - 1]?.parent?.type === "access_specifier") index -= 2;
  for (let leaf = leaves[index]; leaf?.type === "comment"; leaf = leaves[--index]) {
    const previous = leaves[index - 1];
    const trailsOtherCode = previous?.type !== "comment" && previous?.endLine === leaf.line;
    if (!trailsOtherCode && saysSomething(leaf)) return true;
  }
  return false;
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
  return leaves.some(
    (leaf) =>
      leaf.type === "comment" &&
      leaf.start > node.start &&
      (leaf.line <= lastLine || opens(leaf)) &&
      saysSomething(leaf),
  );
}

function saysSomething(comment: Syntax): boolean {
  return /[A-Za-z\x80-\xff]{2}/.test(comment.text);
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
