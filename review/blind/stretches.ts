/** Comments and string literals. A character literal is matched too, so that `'"'` opens no string. */
const PROSE = /(\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'\\?.')/;
/** A line that may stand before a header comment, or among its parts. */
const PREAMBLE = /^(#|using\b|$)/;

export interface Stretch {
  text: string;
  kind: "code" | "prose" | "header";
}

/**
 * A source in stretches that add up to it. It needs no parser, so it serves a whole class at once, and files that do
 * not parse. The header is the comments before the first code, except a later one that documents that code.
 */
export function stretchesOf(source: string): Stretch[] {
  const stretches = source
    .split(PROSE)
    .map((text, index): Stretch => ({ text, kind: index % 2 ? "prose" : "code" }));
  const blocks: Stretch[][] = [];
  let code = "";
  for (const stretch of stretches) {
    const before = code;
    if (stretch.kind === "code") code = stretch.text;
    if (stretch.kind === "code" && !isPreamble(code)) break;
    if (stretch.kind === "code" || !stretch.text.startsWith("/")) continue;
    if (/^[ \t]*\n?[ \t]*$/.test(before) && blocks.length > 0) blocks.at(-1)?.push(stretch);
    else if (blocks.length === 0 || /\n[ \t]*$/.test(before)) blocks.push([stretch]);
  }
  const documentsCode = blocks.length > 1 && /^[ \t]*\n?[ \t]*(?!using)\w/.test(code);
  for (const stretch of blocks.slice(0, documentsCode ? -1 : undefined).flat()) stretch.kind = "header";
  return stretches;
}

function isPreamble(code: string): boolean {
  return code.split("\n").every((line) => PREAMBLE.test(line.trim()));
}
