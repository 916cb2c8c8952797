import { hashOf } from "../model/hash.ts";
import type { Kind, Mistake } from "../model/similarity.ts";
import { type SourceFile, sourceFile } from "../model/submission.ts";
import { readSources } from "../source/source.ts";
import type { Syntax } from "../source/syntax.ts";
import { type Block, commentsOf } from "./comments.ts";
import { type Item, type Reading, readingOf } from "./reading.ts";
import { isCode, isDeclaration, leavesOf, type Token, tokensOf } from "./tokens.ts";

/** All that is kept of a submission, or of the starter, while a class is compared. */
export interface Profile {
  readings: Record<Kind, Reading>;
  /** The names that it declares. */
  names: Set<string>;
  /** A hash of the code as it is spelt, whatever its layout, its comments and the order of its functions. */
  spelling: string;
  /** The lines of the comments at the top of its files. */
  header: string[];
  /** The lines that follow the end of a function, or the top of a file. */
  breaks: Set<number>;
}

export async function readProfile(
  files: SourceFile[],
  starter?: Profile,
  mistakes: Mistake[] = [],
): Promise<Profile> {
  // As UTF-8, so that the encoding makes no difference.
  const sources = await readSources(files.map(({ name, text }) => sourceFile(name, name, Buffer.from(text))));
  const leaves = sources.map(leavesOf);
  const texts = files.map(({ text }) => linesOf(text));
  const starts = texts.map((_, file) => texts.slice(0, file).reduce((sum, { length }) => sum + length, 0));
  const lineIn = (file: number, line: number): number => (starts[file] ?? 0) + line - 1;
  const names = new Set(
    leaves
      .flat()
      .filter(isDeclaration)
      .map(({ text }) => text),
  );
  const tokens = tokensOf(leaves, new Set([...names, ...(starter?.names ?? [])]));
  const itemOf = ({ shape, isName, file, node }: Token): Item => ({
    key: shape,
    isName,
    line: lineIn(file, node.line),
  });
  const spelt = (token: Token): Item => {
    const quote = Buffer.from(token.node.text, "latin1").toString();
    return { key: quote, quote, line: itemOf(token).line };
  };
  const comments = leaves.map(commentsOf);
  const words = comments.flatMap((blocks, file) =>
    blocks.map(({ lines, isHeader }) =>
      lines
        // In a header, the lines with numbers give the course, the project and the date.
        .filter(({ text }) => !(isHeader && /\d/.test(text) && wordsOf(text).length < 9))
        .flatMap(({ text, line }) =>
          wordsOf(text).map((key) => ({ key, quote: text, line: lineIn(file, line) })),
        ),
    ),
  );
  const passages = passagesOf(tokens);
  const code = passages.map((passage) => passage.map(itemOf));
  const allLines = texts.flat();
  const spacing = [...new Set(code.flat().map(({ line }) => line))].map((line) => ({
    key: (allLines[line] ?? "").replace(/\s*\/[/*].*/, "").replace(/\w+/g, "w"),
    line,
  }));
  const read = (kind: Kind, passages: Item[][], reach = 0): Reading =>
    readingOf(passages, reach, starter?.readings[kind]);
  return {
    readings: {
      code: read("code", code, 3),
      comments: read("comments", words, 1),
      names: read("names", [tokens.filter(({ node }) => isDeclaration(node)).map(spelt)]),
      strings: read("strings", [tokens.filter(({ shape }) => shape === '""').map(spelt)]),
      spacing: read("spacing", [spacing]),
      mistakes: read("mistakes", [mistakes.map((each) => ({ key: JSON.stringify(each), line: 0 }))]),
    },
    names,
    spelling: hashOf(passages.map((passage) => passage.map(({ node }) => node.text).join(" ")).sort()),
    header: comments.flat().flatMap(({ isHeader, lines }) => (isHeader ? lines.map(({ text }) => text) : [])),
    breaks: new Set([
      ...tokens.flatMap(({ home, file }) => (home ? lineIn(file, home.endLine + 1) : [])),
      ...leaves.map((own, file) => lineIn(file, endOfTop(own, comments[file] ?? []) + 1)),
    ]),
  };
}

export function linesOf(text: string): string[] {
  return text
    .replace(/^\ufeff/, "")
    .trimEnd()
    .split(/\r\n?|\n/);
}

/** The last line of the header comment and the #include lines before the code. */
function endOfTop(leaves: Syntax[], blocks: Block[]): number {
  const before = leaves.slice(0, leaves.findIndex(isCode));
  const header = blocks.findLast(({ isHeader }) => isHeader)?.lines.at(-1);
  return Math.max(header?.line ?? 0, before.findLast(({ type }) => type !== "comment")?.line ?? 0);
}

/** Each function is a passage, and so is the code between two. */
function passagesOf(tokens: Token[]): Token[][] {
  const passages: Token[][] = [];
  for (const [at, token] of tokens.entries()) {
    const before = tokens[at - 1];
    if (before?.file !== token.file || before.home !== token.home) passages.push([]);
    passages.at(-1)?.push(token);
  }
  return passages;
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
