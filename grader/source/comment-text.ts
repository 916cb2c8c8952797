import { parse } from "./parse.ts";
import type { Syntax } from "./syntax.ts";

const PLACEHOLDER =
  /^(todo|fixme|tbd|tba|wip|comments?|placeholder|(blah?)+|foo|bar|baz|lorem|ipsum|idk|abc|xyz|asd|([a-z])\3{2,})$|asdf|sdfg|qwer|zxcv|hjkl/;
/** Beside a placeholder these add nothing, as in "TODO: add a comment here". */
const FILLER =
  /^(a|an|the|this|it|me|my|your|some|is|here|goes|later|add|insert|put|write|fix|finish|implement|document|function|method|code|description|dolor|sit|amet)$/;
/** The head of a function, whose body was kept. */
const OLD_HEAD = /^(void|bool|int|char|(std::)?string) +[\w:]+\(.*\)( const)?$/;
const MAX_CODE_LENGTH = 20_000;

/** What comments hold, without their markers. */
export function textOf(comments: Syntax[]): string {
  const bytes = comments.map(({ text }) => text.replace(/^\/\/[/!]*|^\/\*[*!]*|\*\/$/g, "")).join("\n");
  return Buffer.from(bytes, "latin1")
    .toString()
    .split("\n")
    .map((line) => line.replace(/^\s*\*+(?=\s|$)/, "").trim())
    .join("\n");
}

/** Commented-out code, punctuation and placeholders are no documentation. What is in doubt counts. */
export function saysSomething(text: string): boolean {
  const lines = text.split("\n").filter(hasWords);
  return lines.some((line) => !isCode(line)) && !isCode(text.trim());
}

function hasWords(line: string): boolean {
  const plain = line
    .toLowerCase()
    .replace(/\bto[ -]do\b/g, "todo")
    .replace(/[@\\](brief|param(\[.*?\])?( +\w+)?|returns?)\b/g, "");
  // U+FFFD stands for a letter of a file that is not UTF-8.
  const words = plain.match(/[\p{L}\uFFFD]+/gu) ?? [];
  const isPlaceholder =
    words.some((word) => PLACEHOLDER.test(word)) &&
    words.every((word) => PLACEHOLDER.test(word) || FILLER.test(word));
  return !isPlaceholder && !/^[a-z]?$/.test(words.join(""));
}

function isCode(text: string): boolean {
  if (OLD_HEAD.test(text)) return isCode(`${text};`);
  if (text.length > MAX_CODE_LENGTH || !/[;{}]|^#|^(if|for|while|else)\b/.test(text)) return false;
  // A line of a longer passage may close a block, open one, or lack the statement that it governs.
  const inner = text.replace(/^}?\s*(else\b)?/, "");
  if (!inner) return true;
  const endings = /^(if|for|while)\s*\(.*\)$/.test(inner.trim()) ? ["", "}", ";"] : ["", "}"];
  return endings.some((ending) => {
    // Without the empty statement, the braces could be read as a list of values.
    const root = parse(`void f() {;${inner}\n${ending}}`);
    const statements = root.children[0]?.field("body")?.parts.slice(1) ?? [];
    const hasOwnComment = inner.includes("\n") && root.all("comment").length > 0;
    return root.isWellFormed && !hasOwnComment && statements.length > 0 && !statements.some(mayBeProse);
  });
}

/** "Note: x > 0;", "Constructor;", "prints list;" and "Prints list (with marks);" all parse. */
function mayBeProse(statement: Syntax): boolean {
  if (["labeled_statement", "preproc_call"].includes(statement.type)) return true;
  if (statement.type === "using_declaration")
    return statement.children.length === 3 && statement.all("::").length === 0;
  // A key to symbols, such as "x = wall;".
  const sides = statement.parts[0]?.type === "assignment_expression" ? statement.parts[0].parts : [];
  if (sides.length > 0 && sides.every(({ type }) => type === "identifier")) return true;
  if (statement.type === "expression_statement")
    return (
      statement.parts.length > 0 &&
      !statement.descendants().some((node) => /^(\(|<<|>>|[-+*/]?=|\+\+|--)$/.test(node.type))
    );
  const type = statement.field("type");
  const startsWithWord = type?.type === "type_identifier" && type.text !== "string";
  const isNamed = statement.all("::", "string_literal", "primitive_type").length > 0;
  // On a line of its own, the first word is the end of a sentence and not a type.
  return startsWithWord && (!isNamed || type.endLine !== statement.field("declarator")?.line);
}
