import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import type { Parser, Tree } from "web-tree-sitter";
import { Syntax } from "./syntax.ts";

let loading: Promise<Parser> | undefined;
let parser: Parser | undefined;

/** Must be awaited once before anything is parsed. Whoever holds a Source has done so. */
export async function prepareParser(): Promise<void> {
  loading ??= loadParser();
  parser = await loading;
}

/** Parses C++ that was read as Latin-1. Errors stay in the tree: only g++ decides what is valid. */
export function parse(text: string): Syntax {
  const tree = parser?.parse(text);
  if (!tree) throw new Error("The C++ parser gave no tree.");
  try {
    return copy(tree, text);
  } finally {
    tree.delete();
  }
}

async function loadParser(): Promise<Parser> {
  const { Language, Parser } = await import("web-tree-sitter");
  // Optimising the grammar takes longer than parsing a whole class, so V8 is told to wait with that.
  setFlagsFromString("--wasm-tiering-budget=2000000000");
  await Parser.init();
  const grammar = createRequire(import.meta.url).resolve(
    "@vscode/tree-sitter-wasm/wasm/tree-sitter-cpp.wasm",
  );
  return new Parser().setLanguage(await Language.load(grammar));
}

/** Copies the tree out of WebAssembly memory, so that it can be freed at once. */
function copy(tree: Tree, text: string): Syntax {
  const file = { text, lineAt: lineFinder(text) };
  const cursor = tree.walk();
  const root = new Syntax("translation_unit", undefined, 0, text.length, undefined, file);
  let parent: Syntax | undefined = cursor.gotoFirstChild() ? root : undefined;
  while (parent) {
    const role = cursor.currentFieldName ?? undefined;
    const node: Syntax = new Syntax(cursor.nodeType, role, cursor.startIndex, cursor.endIndex, parent, file);
    parent.children.push(node);
    if (cursor.gotoFirstChild()) parent = node;
    else {
      while (parent && !cursor.gotoNextSibling()) {
        cursor.gotoParent();
        parent = parent.parent;
      }
    }
  }
  cursor.delete();
  return root;
}

function lineFinder(text: string): (offset: number) => number {
  const starts = [0, ...Array.from(text.matchAll(/\n/g), (match) => match.index + 1)];
  return (offset) => {
    let [low, high] = [0, starts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  };
}
