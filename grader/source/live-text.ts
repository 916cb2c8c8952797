import type { MacroValue } from "./condition.ts";
import { deadSpans, type Surroundings } from "./dead-code.ts";
import { directivesIn, fileKey, includedBy, macroOf } from "./directives.ts";
import { spliced } from "./splice.ts";

interface NamedText {
  name: string;
  text: string;
}

const OTHER_SYSTEMS = /^(_WIN(32|64)|_MSC_VER|_DEBUG|__APPLE__|__CYGWIN__|__MINGW32__)$/;
const COMPILER_OR_LIBRARY = /^_|^(linux|unix|NULL|EOF)$|_(MAX|MIN)$/;

/**
 * Hides from the parser what g++ does not see either. Every offset and line number stays the same.
 * Without `flags`, the files are only a part of what is built, so any macro may be defined.
 */
export function liveTexts(files: NamedText[], flags?: string[]): string[] {
  const scanned = files.map(({ name, text }) => {
    const plain = text
      .replace(/^\xef\xbb\xbf/, "   ")
      .replace(/\r\n/g, " \n")
      .replace(/\r/g, "\n");
    const directives = directivesIn(plain);
    const defines = new Set(directives.filter(({ keyword }) => keyword === "define").map(macroOf));
    return { key: fileKey(name), plain, directives, defines };
  });
  const byKey: Surroundings["files"] = new Map(scanned.map(({ key, directives }) => [key, directives]));
  const included = new Set(scanned.flatMap(({ directives }) => directives.map(includedBy)));
  return scanned.map((file) => {
    const given = (name: string): MacroValue => {
      const flag = flags?.find((each) => each === `-D${name}` || each.startsWith(`-D${name}=`));
      if (flag) return flag.split("=")[1] ?? "1";
      const definers = scanned.filter(({ defines }) => defines.has(name));
      const mayBeInherited = included.has(file.key) && definers.some((each) => each !== file);
      const mayBeBuiltIn =
        definers.length === 0 && COMPILER_OR_LIBRARY.test(name) && !OTHER_SYSTEMS.test(name);
      return !flags || flags.includes(name) || mayBeInherited || mayBeBuiltIn ? undefined : false;
    };
    const blanks = deadSpans(file.key, file.directives, { given, files: byKey }).map(({ start, end }) => ({
      start,
      end,
      text: file.plain.slice(start, end).replace(/.+/g, (line) => " ".repeat(line.length)),
    }));
    // The grammar rejects blanks after an #include or a backslash, and after `#define NAME` reads on into
    // the next line. So they move to that line.
    return spliced(file.plain, blanks).replace(
      /(?<=[>"\\]|#[ \t]*\w+[ \t]+\w+|#[ \t]*[a-z]+)([ \t]+)\n/g,
      "\n$1",
    );
  });
}
