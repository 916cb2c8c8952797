// A `//` line does no harm even inside a block comment, so only raw strings and continued lines matter here.
// A syntax tree would read the file in one dialect, and only if it parses. This errs towards caution in all of them.

const SPLICE = String.raw`(?:\\|\?\?/)[ \t\v\f\0]*(?:\r\n?|\n)`;
const CONTINUED = new RegExp(`${SPLICE}$`);
const RAW_STRING = new RegExp(String.raw`R(?=(?:${SPLICE})*"([^\s()\\]{0,16})\()`, "g");
const MAX_RAW_STRINGS = 500;

/** For each line, whether a comment line can stand before it. The lines keep their ends. */
export function commentPlaces(lines: string[]): boolean[] {
  const spans = rawStrings(lines.join(""));
  let [start, reach, next] = [0, 0, 0];
  return lines.map((line, index) => {
    for (let span = spans[next]; span && span.start < start; span = spans[++next])
      reach = Math.max(reach, span.end);
    const isFree = start >= reach && !CONTINUED.test(lines[index - 1] ?? "");
    start += line.length;
    return isFree;
  });
}

/** All that could be a raw string, even if it starts in a comment or in another string. */
function rawStrings(text: string): { start: number; end: number }[] {
  const openings = [...text.matchAll(RAW_STRING)];
  if (openings.length > MAX_RAW_STRINGS) return [{ start: 0, end: text.length }];
  return openings.map(({ index, 1: delimiter }) => ({
    start: index,
    end: text.indexOf(`)${delimiter}"`, text.indexOf("(", index)) + 1,
  }));
}
