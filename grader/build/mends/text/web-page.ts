import type { Splice } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";

const ENTITIES: Record<string, string> = {
  "&lt;": "<",
  "&gt;": ">",
  "&amp;": "&",
  "&quot;": '"',
  "&#39;": "'",
  "&#x27;": "'",
  "&nbsp;": " ",
};

export const webPage: Mend = {
  says: "Took out what was copied from a page with the code: ``` lines, line numbers or HTML escapes.",
  splices(source, broken) {
    if (errorsIn(source, broken).length === 0) return [];
    const { text } = source;
    const fences = [...text.matchAll(/^[ \t]*```.*/gm)].map((match) => swap(match, ""));
    const entities = [...text.matchAll(new RegExp(Object.keys(ENTITIES).join("|"), "g"))];
    const isEscaped = /include *&lt;|&lt;&lt;|&amp;|&quot;/.test(text);
    const unescaped = isEscaped ? entities.map((match) => swap(match, ENTITIES[match[0]] ?? "")) : [];
    return [...fences, ...unescaped, ...lineNumbers(text)];
  },
};

function lineNumbers(text: string): Splice[] {
  const numbers = [...text.matchAll(/^[ \t]*(\d+)[.:|]?(?:[ \t]|$)/gm)];
  const first = Number(numbers[0]?.[1]);
  const countsUp =
    numbers.length > 2 && numbers.every(([, number], index) => Number(number) === first + index);
  return countsUp ? numbers.map((match) => swap(match, "")) : [];
}

function swap({ 0: found, index }: RegExpExecArray, text: string): Splice {
  return { start: index, end: index + found.length, text };
}
