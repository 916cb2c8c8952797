import { type ExpandedNode, withMacros } from "../../source/macros.ts";
import type { Source } from "../../source/source.ts";
import type { Syntax } from "../../source/syntax.ts";

/** A place where a rule is broken. */
export interface Use {
  line: number;
  what: string;
  macro?: string;
  /** Only a TA can tell whether the rule means this. */
  isUnsure?: boolean;
}

const NO_CODE = /^(comment|char_literal|(raw_)?string_literal|preproc_(def|function_def|include|call))$/;

/** The words of the code, with its macros expanded. A macro's body may not parse, so rules go by these. */
export function tokensIn(scope: Syntax, sources: Source[]): ExpandedNode[] {
  return withMacros(scope, sources, ({ type }) => NO_CODE.test(type)).filter(
    ({ node }) => node.children.length === 0 && !NO_CODE.test(node.type),
  );
}

export function keywordUses(rule: "goto" | "loops", scope: Syntax, sources: Source[]): Use[] {
  return tokensIn(scope, sources).flatMap(({ node: { text, parent }, line, macro }): Use | [] => {
    if (rule === "goto") return text === "goto" ? { line, macro, what: "goto" } : [];
    const isDo = parent?.type === "do_statement";
    // `do { } while (0)` only makes one statement of a macro.
    if (
      isDo &&
      (text !== "do" || (macro && /^\(\s*(0|false)\s*\)$/.test(parent.field("condition")?.text ?? "")))
    )
      return [];
    return /^(for|while|do)$/.test(text) ? { line, macro, what: `a ${text} loop` } : [];
  });
}

export function includesOf(rule: string, { root }: Source): Use[] {
  const header = rule.replace(/^<|>$/g, "");
  return root.all("preproc_include").flatMap((node) => {
    const written = node.field("path")?.text ?? "";
    return written.slice(1, -1) === header ? { line: node.line, what: `the header ${written}` } : [];
  });
}
