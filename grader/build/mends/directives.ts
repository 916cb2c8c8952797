import distance from "damerau-levenshtein";
import { isUnit } from "#grader/source/source";
import { resolveInclude } from "../includes.ts";
import { LIBRARY_HEADERS } from "./library.ts";
import { errorLines, errorsIn, type Mend, replace, type Way } from "./mend.ts";
import { lineEnd, offsetOf } from "./tokens.ts";

const DIRECTIVES = ["include", "define", "ifndef", "endif", "pragma"];

const directive: Way = (source, broken) =>
  [...new Set(errorLines(source, broken))].flatMap((line) => {
    const start = offsetOf(source, line);
    const end = lineEnd(source, start);
    const wrong = source.text.slice(start, end);
    const isUnknown = errorsIn(source, broken, /^invalid preprocessing/).some((error) => error.line === line);
    const text = (isUnknown ? respelt(wrong) : wrong)
      .replace(/^(\s*)(?=include\s*[<"]|pragma once|(ifndef|define) \w+\s*$|endif\b)/, "$1#")
      .replace(
        /^(\s*#\s*include\s*)(?!<[^">]*>|"[^">]*")[<"'([]?([\w./]+)[>"')\]]?;?(?=\s*(\/\/.*)?$)/,
        withDelimiters,
      );
    return text === wrong ? [] : { start, end, text };
  });

/** What is like no directive is a comment, as other languages write it. */
function respelt(line: string): string {
  return line.replace(/#\s*(end if|\w*)/, (whole, word: string) => {
    const meant = DIRECTIVES.find((each) => distance(word.toLowerCase(), each).steps <= 1);
    const fits =
      meant &&
      /^\s*([<"].*|[\w.]*( +\S+)?)\s*(\/[/*].*)?$/.test(line.slice(line.indexOf(whole) + whole.length));
    return fits ? `#${meant}` : whole.replace("#", "//");
  });
}

function withDelimiters(_: string, head: string, name: string): string {
  return name.includes(".") ? `${head}"${name}"` : `${head}<${name}>`;
}

const AS_A_VARIABLE =
  /^([ \t]*#[ \t]*define[ \t]+\w+)(?:[ \t]*=[ \t]*|[ \t]+)(-?\w+|'.'|"[^"\r\n]*")[ \t]*;?(?=[ \t]*(\/[/*].*)?$)/gm;

const macroValue: Way = ({ text }, { errors }) =>
  [...text.matchAll(AS_A_VARIABLE)]
    .filter(([whole]) => errors.length > 0 && /define\s+\w+\s*=|;$/.test(whole))
    .map(({ 0: whole, 1: head, 2: value, index }) => ({
      start: index,
      end: index + whole.length,
      text: `${head} ${value}`,
    }));

const C_HEADER = /^(std(io|lib|def|int)|string|ctype|math|time|assert|limits|errno)\.h$/;

/** Spaces, capitals, `<iostream.h>`, or the student's own header in angle brackets or with another ending. */
const includeSpelling: Way = (source, { sources, errors }) => {
  if (!errors.some(({ message }) => message.endsWith("No such file or directory"))) return [];
  return source.includes.flatMap(({ path, isLocal, node }) => {
    const written = node.field("path");
    const name = path.trim().toLowerCase();
    const own = resolveInclude(path.trim(), sources);
    if (!written || (own && isLocal && path === path.trim())) return [];
    if (own) return replace(written, `"${path.trim()}"`);
    const standard = C_HEADER.test(name)
      ? name
      : LIBRARY_HEADERS.find((header) => header === name || `${header}.h` === name);
    if (standard) return standard === path ? [] : replace(written, `<${standard}>`);
    const [header, other] = sources.filter(
      (each) => !isUnit(each.name) && stemOf(each.name) === stemOf(name),
    );
    const isOwn = header && !other && header !== source;
    return isOwn ? replace(written, `"${Buffer.from(header.name).toString("latin1")}"`) : [];
  });
};

function stemOf(path: string): string {
  return path.toLowerCase().replace(/^.*[/\\]|\.h\w*$/g, "");
}

/** The compiler stops at the first header that it lacks, so those that come in company go at once. */
const WINDOWS =
  /^(stdafx|pch|targetver|framework|sdkddkver|tchar|conio|windows|winbase|wincon|synchapi|crtdbg|vld|io|direct|dos|process|corecrt\w*)\.h$/i;

/** Whatever the code took from it stays an error, for a later mend or a TA. */
const absentHeader: Way = (source, { sources, errors }) => {
  const absent = errors.flatMap(
    ({ message }) => /^(.*): No such file or directory$/.exec(message)?.[1] ?? [],
  );
  if (absent.length === 0) return [];
  return source.includes
    .filter(
      ({ path }) => (absent.includes(path) || WINDOWS.test(path.trim())) && !resolveInclude(path, sources),
    )
    .map(({ node }) => replace(node, "", node.field("path")));
};

export const directives: Mend = {
  says: "Corrected how an #include or a #define is written.",
  ways: [directive, includeSpelling, macroValue],
};

export const absentHeaders: Mend = {
  says: "Took out includes of headers that are not here, such as those of Windows, macOS or an IDE.",
  ways: [absentHeader],
};
