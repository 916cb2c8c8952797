import { textOf } from "#grader/source/comment-text";
import type { Source } from "#grader/source/source";
import { HEADER_ITEMS, type HeaderItem } from "./header-item.ts";
import { itemsIn } from "./header-patterns.ts";

const MAX_LENGTH = 5000;

/** The items that the comment at the top of a file does not give. */
export function lackingItems(source: Source, items: readonly HeaderItem[] = HEADER_ITEMS): HeaderItem[] {
  const { early, all } = openingComments(source);
  const inEarly = itemsIn(early);
  // Once the identifying comment has been seen, the first function's own comment is no part of it.
  const has = inEarly.course || inEarly.project || inEarly.due ? inEarly : itemsIn(all);
  return items.filter((item) => !has[item]);
}

/** The comments before the first code; `early` leaves out the one that stands on a function below the includes. */
function openingComments({ root }: Source): { early: string; all: string } {
  const nodes = root.descendants((node) => !/^preproc_(if|ifdef)$|^ERROR$/.test(node.type));
  const code = nodes.findIndex((node) => /_(definition|specifier)$|^declaration$/.test(node.type));
  const before = code < 0 ? nodes : nodes.slice(0, code);
  const directives = before.filter((node) => node.type !== "comment");
  const taken = new Set(directives.map((node) => node.line));
  const comments = before.filter((node) => node.type === "comment" && !taken.has(node.line));
  let count = comments.length;
  if (nodes[code]?.type === "function_definition" && directives.length > 0) {
    let line = nodes[code].line;
    for (; comments[count - 1]?.endLine === line - 1; count--) line = comments[count - 1]?.line ?? 0;
  }
  const text = (length: number): string =>
    textOf(comments.slice(0, length))
      .replace(/\s{4,}/g, (gap) => (gap.includes("\n") ? "\n" : "   "))
      .slice(0, MAX_LENGTH);
  return { early: text(count), all: text(comments.length) };
}
