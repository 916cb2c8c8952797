/** A preprocessor line, without its comments and with its continuation lines joined. */
export interface Directive {
  keyword: string;
  rest: string;
  start: number;
  end: number;
}

/** The tokens in which a `#` or a line end means nothing to the preprocessor. */
const OPAQUE =
  /\/\/(?:\\ *\n|.)*|\/\*[\s\S]*?(?:\*\/|$)|\bR"(\w{0,16})\([\s\S]*?(?:\)\1"|$)|\\ *\n|("(?:\\[\s\S]|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)/g;

/** Read from tokens and not from the tree, since a branch that is off need not be C++. */
export function directivesIn(text: string): Directive[] {
  const bare = text.replace(OPAQUE, (token, _, literal) => literal ?? " ".repeat(token.length));
  return Array.from(bare.matchAll(/^([ \t]*)#[ \t]*(\w+)(.*)/gm), (match) => {
    const [whole, indent = "", keyword = "", rest = ""] = match;
    return {
      keyword,
      rest: rest.trim(),
      start: match.index + indent.length,
      end: match.index + whole.length,
    };
  });
}

/** The macro that a directive defines, undefines or asks about first. */
export function macroOf({ rest }: Directive): string {
  return /\b(?!defined\b)\w+/.exec(rest)?.[0] ?? "";
}

/** The file that a directive includes, spelt as `fileKey` spells it. */
export function includedBy({ keyword, rest }: Directive): string | undefined {
  return keyword === "include" ? fileKey(rest.slice(1, -1)) : undefined;
}

/** Includes are mended to ignore folders and letter case. */
export function fileKey(path: string): string {
  return path.replace(/^.*[/\\]/, "").toLowerCase();
}
