export const HIDDEN = "▒▒▒";

const EMAIL = /[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+/g;
/** A long number, or letters and digits that are no course, project or file. */
const ID =
  /(?<![\w/.-])(?!(?:c[sop][a-z]{0,2}|proj(?:ect)?|ass(?:ign(?:ment)?)?|prog(?:ram)?|lab|hw|sec(?:tion)?|fall|spring)\d)(?:[a-z]{1,12}\d{2,}[a-z]{0,3}|[a-z]{3,12}\d[a-z]{0,3}|\d{6,})(?![\w/]|\.\w)/gi;
const LABELLED =
  /((?:(?<!(?:file|program|project|class|course|function|assignment)[ _]?)\bnames?|\b(?:author|student|programmer|partner|member|user(?:name)?|net ?id|id|login)(?:\(?s\)?)?(?: name| id| number)?)[ \t.]{0,30}[:=#-]|[@\\]author|(?:\b(?:created|written|made|coded|submitted|modified|edited|completed)|^\W{0,30}) ?by\b:?|\bcopyright(?: \(c\)| ©)?[ \d-]{0,12})([ \t]*)((?:(?! on\b| {3}|\t|\*\/| [\w ]{2,12}:)[^|;])*)/gi;
const WORD = String.raw`[\p{L}\uFFFD][\p{L}\p{M}\uFFFD'’-]*`;
const CAPITALS = new RegExp(
  String.raw`(?<![\p{L}\d_])(?:(?=[\p{Lu}\uFFFD])${WORD}(?:\.?,? (?=[\p{Lu}\uFFFD]))?)+`,
  "gu",
);
/** A few words that stand alone on their line, or between separators. */
const ALONE = new RegExp(
  String.raw`(?<=^[\s/*#=-]{0,40}|[|;] ?| - | {3})${WORD}(?:\.?,? ${WORD}){0,3}(?= ?(?:$|[|;(<]|- |\*|  ))`,
  "gu",
);
const NO_NAME =
  /^(the|this|that|an?|of|and|or|for|to|in|is|it|if|on|by|with|from|out|all|rights|reserved|mazes?|creatures?|class(es)?|programs?|programming|projects?|assignments?|lab|homework|drivers?|headers?|files?|cpp|main|implement\w*|defin\w+|declar\w+|specification|interface|exit|find\w*|search\w*|recurs\w+|backtrack\w*|solv\w+|functions?|methods?|source|tests?|paths?|names?|authors?|students?|course|section|due|date|overview|description|purpose|summary|notes?|input|output|data|structures?|advanced|algorithms?|computer|science|university|depth|first|north|east|south|west|fall|spring|summer|winter|cs[a-z]{0,2}|created|modified|version|constructor|todo|january|february|march|july|september|october|november|december)$/i;

/**
 * One line of a header comment without whatever may name its author, and the names that were found. Layouts vary
 * without end, so what is in doubt is hidden.
 */
export function withoutNames(line: string): { line: string; names: string[] } {
  const names: string[] = [];
  const hide = (text: string): string => {
    names.push(...wordsOf(text).filter(mayBeName));
    return HIDDEN;
  };
  const left = line
    .replace(EMAIL, HIDDEN)
    .replace(LABELLED, (whole, label: string, gap: string, value: string) =>
      value.trim() ? label + gap + hide(value) : whole,
    )
    .replace(ID, HIDDEN)
    .replace(ALONE, (text) =>
      !wordsOf(text).every(mayBeName) ? text : wordsOf(text).length > 1 ? hide(text) : HIDDEN,
    )
    .replace(CAPITALS, (text) =>
      wordsOf(text).filter(mayBeName).length < 2
        ? text
        : text.replace(new RegExp(WORD, "gu"), (word) => (mayBeName(word) ? HIDDEN : word)),
    );
  return { line: left, names };
}

export function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{M}\uFFFD]{2,}/gu) ?? [];
}

function mayBeName(word: string): boolean {
  return !NO_NAME.test(word);
}
