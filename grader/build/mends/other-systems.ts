import { definesMain, type Source } from "#grader/source/source";
import { errorLines, type Mend, replace, unknownNames, type Way } from "./mend.ts";
import { pairsOf, type Token, tokensOf } from "./tokens.ts";
import { retype, typos } from "./typos.ts";

/** `main` as Visual Studio and Turbo C allow it. */
const voidMain: Way = (source, { sources }) => {
  const tokens = tokensOf(source);
  const index = tokens.findIndex(
    ({ text }, at) =>
      /^(_t|w)?main$/i.test(text) &&
      tokens[at + 1]?.text === "(" &&
      /^(void|int)$/.test(tokens[at - 1]?.text ?? ""),
  );
  const [type, name] = [tokens[index - 1], tokens[index]];
  if (!type || !name || (type.text !== "void" && name.text === "main")) return [];
  if (name.text !== "main" && sources.some(definesMain)) return [];
  return [replace(type, "int main", name)];
};

/** In any other function, the missing value is logic. */
const bareReturn: Way = (source, broken) => {
  const main = source.functions.find(({ name, body }) => name === "main" && body)?.node;
  const lines = errorLines(source, broken, /^return-statement with no value|^'return' with no value/);
  return retype(
    source,
    [[/return() ;/, " 0"]],
    lines.filter((line) => main && line >= main.line && line <= main.endLine),
  );
};

const NAMES = new Map(
  Object.entries({
    TRUE: "true",
    FALSE: "false",
    BOOL: "int",
    boolean: "bool",
    DWORD: "unsigned",
    HANDLE: "void*",
    TCHAR: "char",
    _TCHAR: "char",
    errno_t: "int",
    __int64: "long long",
    MAX_PATH: "260",
    _stricmp: "strcasecmp",
    stricmp: "strcasecmp",
    _strdup: "strdup",
    printf_s: "printf",
    fprintf_s: "fprintf",
    strtok_s: "strtok_r",
  }),
);

const names: Way = (source, broken) => {
  const unknown = unknownNames(source, broken);
  return tokensOf(source).flatMap((token) => {
    const standard = NAMES.get(token.text);
    return standard && unknown.has(token.text) ? replace(token, standard) : [];
  });
};

const words = typos([
  [/(__cdecl|__stdcall|__unused|using namespace System ;)/, ""],
  [/std :: ((?:__1|tr1) ::)/, ""],
  [/throw (?:std :: )?(exception)(?= \( [^)]\S*)/, "runtime_error"],
]);

/** Before C++11, a stream could be compared with NULL. */
const streamTest = typos(
  [
    [/\w+ (== (?:NULL|0|false))/, ".fail()"],
    [/\w+ (!= (?:NULL|0|false)|== true)/, ".fail() == false"],
  ],
  /^no match for 'operator[=!]=' \(operand types are 'std::(basic_)?[io]?f?stream/,
);

/** Gives what to write in place of a call, or nothing to leave it. */
type Rewrite = (args: string[], isStatement: boolean) => string | undefined;

const call = (name: string, args: string[]): string => `${name}(${args.join(", ")})`;

/** It pauses the program or dresses up its window. Where its result is used, that is logic. */
const nothing: Rewrite = (_, isStatement) => (isStatement ? "(void)0" : undefined);

/** The size of the buffer, which may be left out, is the second argument. An `_s` function gives 0 when it has worked. */
const withoutSize =
  (name: string): Rewrite =>
  (args, isStatement) => {
    const text = call(name, args.length > 2 ? args.toSpliced(1, 1) : args);
    return isStatement ? text : `(${text}, 0)`;
  };

/** A size follows each argument for `%s`, `%c` or `%[`. */
const scan =
  (name: string, formatAt: number): Rewrite =>
  (args) => {
    if (!args[formatAt]?.startsWith('"')) return undefined;
    const [kept, rest] = [args.slice(0, formatAt + 1), args.slice(formatAt + 1)];
    const kinds = [...args[formatAt].replaceAll("%%", "").matchAll(/%\d*[hlz]*([a-z[])/gi)];
    if (rest.length === kinds.length) return call(name, args);
    for (const [, kind = ""] of kinds) kept.push(...rest.splice(0, "sc[".includes(kind) ? 2 : 1).slice(0, 1));
    return call(name, kept);
  };

const WITHOUT_EFFECT = `getch _getch getche _getche Sleep _sleep delay Beep clrscr gotoxy textcolor SetConsoleTextAttribute
  SetConsoleOutputCP SetConsoleCP SetConsoleTitle SetConsoleTitleA _CrtDumpMemoryLeaks _CrtSetDbgFlag`;

const CALLS = new Map<string, Rewrite>([
  ...WITHOUT_EFFECT.split(/\s+/).map((name): [string, Rewrite] => [name, nothing]),
  ["GetStdHandle", () => "0"],
  ["strcpy_s", withoutSize("strcpy")],
  ["strcat_s", withoutSize("strcat")],
  ["sprintf_s", (args) => call(args[1]?.startsWith('"') ? "sprintf" : "snprintf", args)],
  ["scanf_s", scan("scanf", 0)],
  ["fscanf_s", scan("fscanf", 1)],
  ["sscanf_s", scan("sscanf", 1)],
  ["fopen_s", ([file, ...rest]) => `(!(*(${file}) = ${call("fopen", rest)}))`],
]);

const calls: Way = (source, broken) => {
  const unknown = unknownNames(source, broken);
  // A function of the student's own by such a name is only declared too late.
  for (const { name } of broken.sources.flatMap(({ functions }) => functions)) unknown.delete(name);
  const tokens = tokensOf(source);
  const { partners } = pairsOf(tokens, "()");
  return tokens.flatMap((name, index) => {
    const end = partners.get(index + 1) ?? -1;
    const close = tokens[end];
    if (!unknown.has(name.text) || !close || end < index) return [];
    const isStatement =
      tokens[end + 1]?.text === ";" && /^([;{}):]|else)$/.test(tokens[index - 1]?.text ?? "");
    const text = CALLS.get(name.text)?.(argumentsOf(source, tokens.slice(index + 2, end)), isStatement);
    return text === undefined ? [] : replace(name, text, close);
  });
};

function argumentsOf(source: Source, tokens: Token[]): string[] {
  const groups: Token[][] = tokens.length > 0 ? [[]] : [];
  let depth = 0;
  for (const token of tokens) {
    depth += Number("([{".includes(token.text)) - Number(")]}".includes(token.text));
    if (token.text === "," && depth === 0) groups.push([]);
    else groups.at(-1)?.push(token);
  }
  return groups.map((group) => source.text.slice(group[0]?.start ?? 0, group.at(-1)?.end ?? 0));
}

export const otherSystems: Mend = {
  says: "Wrote in the standard way what only another compiler or system takes, such as void main, getch or strcpy_s.",
  ways: [voidMain, bareReturn, words, calls, names, streamTest],
};
