import { createHash } from "node:crypto";
import { isHeader } from "../intake/file-names.ts";
import { type SourceFile, sourceFile } from "../model/submission.ts";
import { readSources, type Source } from "../source/source.ts";
import { commentsOf, wordsOf } from "./comments.ts";
import { distinct, type Fingerprints, fingerprintsOf, weighTokens } from "./fingerprints.ts";
import { isGivenFile, partFinder } from "./parts.ts";
import type { Starter } from "./starter.ts";
import { isDeclaration, leavesOf, type Token, tokensOf } from "./tokens.ts";

const CODE_RUN = 14;
export const COMMENT_RUN = 3;

/** One way to read a submission. */
export interface Reading {
  fingerprints: Fingerprints;
  /** For each token, 1 if it is the student's and 0 if it is the course's. */
  counts: Float32Array;
}

/** All that is kept of a submission while a class is compared. */
export interface Profile {
  code: Reading;
  search: Reading;
  comments: Reading;
  /** The names that it declares, and its strings. */
  names: Reading;
  /** A hash of the student's code as it is spelt, whatever its layout and comments. */
  spelling: string;
  /** Where each token of the code stands. */
  places: { files: Uint16Array; lines: Uint32Array; isStarter: Uint8Array; givenFiles: number[] };
  wording: { headers: string[]; comments: string[]; strings: string[]; names: string[] };
}

export async function readProfile(files: SourceFile[], starter: Starter): Promise<Profile> {
  // As UTF-8, so that the encoding makes no difference.
  const sources = await readSources(files.map(({ name, text }) => sourceFile(name, name, Buffer.from(text))));
  const leaves = sources.map(leavesOf);
  const tokens = tokensOf(leaves, starter.names);
  const parts = tokens.map(partFinder(sources, starter));
  const fingerprints = fingerprintsOf(passagesOf(tokens), CODE_RUN);
  const counts = outside(fingerprints, starter.code).map((count, at) => (parts[at] === "given" ? 0 : count));
  const isInRun = weighTokens(fingerprints, () => 1);
  const own = tokens.filter((_, at) => parts[at] !== "given").map(({ node }) => node);
  const comments = leaves.map(commentsOf);
  const strings = unique(
    own.filter(({ type }) => type.endsWith("string_literal")).map(({ text }) => decoded(text)),
  );
  const names = unique(own.filter(isDeclaration).map(({ text }) => decoded(text))).filter(
    (name) => !starter.names.has(name),
  );
  const spelt = fingerprintsOf(
    [...names, ...strings].map((text) => [text.toLowerCase()]),
    1,
  );
  const bodyOf = (isWanted: (source: Source) => boolean): string[] =>
    sources.flatMap((source, at) => (isWanted(source) && comments[at]?.body) || []);
  const ownComments = bodyOf((source) => !isHeader(source.name) && !isGivenFile(source, starter));
  return {
    code: { fingerprints, counts },
    search: { fingerprints, counts: counts.map((count, at) => (parts[at] === "search" ? count : 0)) },
    comments: commentReading(
      ownComments,
      bodyOf(({ name }) => isHeader(name)),
      starter,
    ),
    names: { fingerprints: spelt, counts: new Float32Array(spelt.hashes.length).fill(1) },
    spelling: spellingOf(tokens),
    places: {
      files: Uint16Array.from(tokens, ({ file }) => file),
      lines: Uint32Array.from(tokens, ({ node }) => node.line),
      isStarter: Uint8Array.from(parts, (part, at) =>
        Number(part === "given" || (isInRun[at] === 1 && counts[at] === 0)),
      ),
      givenFiles: sources.flatMap((source, at) => (isGivenFile(source, starter) ? at : [])),
    },
    wording: {
      headers: comments.map(({ header }) => header),
      comments: unique(ownComments),
      strings,
      names,
    },
  };
}

/** Each function is a passage, and so is the code between two. */
function passagesOf(tokens: Token[], textOf = ({ shape }: Token): string => shape): string[][] {
  const passages: string[][] = [];
  for (const [at, token] of tokens.entries()) {
    const before = tokens[at - 1];
    if (before?.file !== token.file || before.home !== token.home) passages.push([]);
    passages.at(-1)?.push(textOf(token));
  }
  return passages;
}

/** Students repeat the comments of the course's header above their definitions, so those are left out. */
function commentReading(comments: string[], inHeaders: string[], starter: Starter): Reading {
  const fingerprints = fingerprintsOf([...comments, ...inHeaders].map(wordsOf), COMMENT_RUN);
  const repeated = distinct(fingerprintsOf(inHeaders.map(wordsOf), COMMENT_RUN));
  return { fingerprints, counts: outside(fingerprints, new Set([...starter.comments, ...repeated])) };
}

function outside(fingerprints: Fingerprints, given: Set<number>): Float32Array {
  return weighTokens(fingerprints, (hash) => Number(!given.has(hash)));
}

function spellingOf(tokens: Token[]): string {
  const passages = passagesOf(tokens, ({ node }) => node.text).map((passage) => passage.join(" "));
  return createHash("sha256").update(passages.sort().join("\n")).digest("hex");
}

function decoded(latin1: string): string {
  return Buffer.from(latin1, "latin1").toString();
}

function unique(texts: string[]): string[] {
  return [...new Set(texts)];
}
