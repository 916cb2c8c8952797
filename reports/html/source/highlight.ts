import hljs from "highlight.js/lib/core";
import cpp from "highlight.js/lib/languages/cpp";

const highlighter = hljs.newInstance();
highlighter.registerLanguage("cpp", cpp);
highlighter.registerLanguage("plain", () => ({ contains: [] }));
highlighter.configure({ classPrefix: "c-" });

const MOST_COLOURED = 40_000;
const LONGEST_RUN = 1000;

/** Each line of C++ as escaped HTML that stands on its own. */
export function highlightLines(text: string): string[] {
  const { value } = highlighter.highlight(text, { language: isQuick(text) ? "cpp" : "plain" });
  const open: string[] = [];
  return value.split("\n").map((line) => {
    const reopened = open.join("");
    for (const [tag] of line.matchAll(/<[^>]+>/g)) {
      if (tag === "</span>") open.pop();
      else open.push(tag);
    }
    return reopened + line + "</span>".repeat(open.length);
  });
}

/** The grammar's search for a declaration is quadratic in a run of words with no punctuation. */
function isQuick(text: string): boolean {
  return text.length <= MOST_COLOURED && text.split(/[;{}()=.,/]/).every((run) => run.length <= LONGEST_RUN);
}
