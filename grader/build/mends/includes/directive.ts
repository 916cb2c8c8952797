import distance from "damerau-levenshtein";
import { errorsIn, type Mend } from "../mend.ts";
import { lineEnd, offsetOf } from "../tokens.ts";

const DIRECTIVES = ["include", "define", "ifndef", "endif", "pragma"];

export const directive: Mend = {
  says: "Corrected how a line for the preprocessor is written.",
  splices: (source, broken) =>
    [...new Set(errorsIn(source, broken).map(({ line }) => line))].flatMap((line) => {
      const start = offsetOf(source, line);
      const end = lineEnd(source, start);
      const wrong = source.text.slice(start, end);
      const isUnknown = errorsIn(source, broken, /^invalid preprocessing/).some(
        (error) => error.line === line,
      );
      const text = (isUnknown ? respelt(wrong) : wrong)
        .replace(/^(\s*)(?=include\s*[<"]|pragma once|(ifndef|define) \w+\s*$|endif\b)/, "$1#")
        .replace(
          /^(\s*#\s*include\s*)(?!<[^">]*>|"[^">]*")[<"'([]?([\w./]+)[>"')\]]?;?(?=\s*(\/\/.*)?$)/,
          withDelimiters,
        );
      return text === wrong ? [] : { start, end, text };
    }),
};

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
