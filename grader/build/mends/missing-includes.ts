import { isUnit, type Source } from "#grader/source/source";
import { insertAt, type Splice } from "#grader/source/splice";
import { includedBy } from "../includes.ts";
import { LIBRARY_NAMES, libraryUses } from "./library.ts";
import { errorLines, errorsIn, type Mend, type Way } from "./mend.ts";
import { lineEnd, offsetOf, tokensOf } from "./tokens.ts";

const ownHeader: Way = (source, broken) => {
  const { sources } = broken;
  const named = errorsIn(
    source,
    broken,
    /not (been )?declared|does not name a type|incomplete type|undeclared|unknown type name|implicit declaration/,
  ).flatMap(({ message }) => message.split(/\W+/));
  const included = includedBy(source, sources);
  const lines = sources
    .filter((header) => !isUnit(header.name) && !included.has(header))
    .flatMap((header) => {
      const classes = header.classes.filter(({ name }) => named.includes(name));
      if (includedBy(header, sources).has(source))
        return classes.map(({ name, node }) => `${node.children[0]?.text} ${name};`);
      const isUsed =
        classes.length > 0 || header.functions.some(({ name, owner }) => !owner && named.includes(name));
      return isUsed ? `#include "${Buffer.from(header.name).toString("latin1")}"` : [];
    });
  return addLines(
    source,
    lines.filter((line) => !source.text.includes(line)),
  );
};

const missingStd: Way = (source, broken) => {
  const lines = errorLines(source, broken);
  const unseen = libraryUses(source, broken).filter(
    ({ token, lacksStd }) => lacksStd && token.start < usingFrom(source, broken.sources),
  );
  // The compiler complains of a name only once in each function.
  const refused = unseen.filter(({ token }) => lines.includes(token.line)).map(({ token }) => token.text);
  return unseen
    .filter(({ token }) => refused.includes(token.text))
    .map(({ token }) => insertAt(token.start, "std::"));
};

/** The offset from which `using namespace std` holds in a file. */
function usingFrom(source: Source, sources: Source[]): number {
  const offsetIn = ({ root }: Source): number | undefined =>
    root
      .descendants((node) => node.type === "compound_statement")
      .find((node) => node.type === "using_declaration" && /namespace\s+std\b/.test(node.text))?.start;
  const headers = [...includedBy(source, sources)].slice(1);
  return offsetIn(source) ?? (headers.some((header) => offsetIn(header) !== undefined) ? 0 : Infinity);
}

/** A type that some header only declares. g++ suggests no include for it. */
const INCOMPLETE = /incomplete|no match for 'operator(<<|>>|!)'|could not convert/;
const SUGGESTION = /^fix-it:"(?:\.\/)?(.*)":\{.*\}:"#include <([\w./]+)>\\n"$/gm;

/** The standard headers of Visual Studio and Xcode include more of one another than those of g++. */
export const addHeaders: Way = (source, broken) => {
  const errors = errorsIn(source, broken);
  if (errors.length === 0) return [];
  const used = libraryUses(source, broken)
    .filter(({ token }) => errors.some(({ line }) => line === token.line))
    .map(({ header }) => header);
  const incomplete = errorsIn(source, broken, INCOMPLETE)
    .flatMap(({ message }) => [...message.matchAll(/std::(?:__cxx11::)?(?:basic_)?(\w+)/g)])
    .flatMap(([, name = ""]) => LIBRARY_NAMES.get(name)?.header ?? []);
  const suggested = [...broken.fixIts.matchAll(SUGGESTION)].flatMap(([, file, header = ""]) =>
    file === source.name ? header : [],
  );
  // An include that comes after the first error is too late.
  const firstLine = Math.max(errors[0]?.line ?? 0, tokensOf(source)[0]?.line ?? 0);
  const included = [...includedBy(source, broken.sources)]
    .flatMap((file) => file.includes.filter(({ node }) => file !== source || node.line < firstLine))
    .map(({ path }) => path);
  const lacking = (headers: string[]): string[] => headers.filter((header) => !included.includes(header));
  const known = lacking([...used, ...incomplete]);
  return addLines(
    source,
    (known.length > 0 ? known : lacking(suggested)).map((header) => `#include <${header}>`),
  );
};

/** Adds lines after the directives that a file's code starts with: under its header comment, and inside its guard. */
function addLines(source: Source, lines: string[]): Splice[] {
  if (lines.length === 0) return [];
  const text = [...new Set(lines)].join("\n");
  const first = tokensOf(source)[0];
  const directive = source.root
    .all("#include", "#define", "preproc_directive")
    .findLast(({ start }) => start < (first?.start ?? Infinity));
  return directive
    ? [insertAt(lineEnd(source, directive.start), `\n${text}`)]
    : [insertAt(offsetOf(source, first?.line ?? 1), `${text}\n`)];
}

export const missingIncludes: Mend = {
  says: "Added an #include or a std:: that the code needs.",
  ways: [ownHeader, missingStd, addHeaders],
};
