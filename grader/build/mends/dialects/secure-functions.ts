import { type Call, type Rewrite, rewriteCalls } from "../calls.ts";
import type { Mend } from "../mend.ts";

const called = (name: string, args: (string | undefined)[]): string => `${name}(${args.join(", ")})`;

/** An `_s` function gives 0 when it has worked. */
const worked = ({ isStatement }: Call, text: string): string => (isStatement ? text : `(${text}, 0)`);

/** The size of the buffer, which may be left out, is the second argument. */
const withoutSize =
  (name: string, count: number): Rewrite =>
  (call) =>
    worked(call, called(name, call.args.length > count ? call.args.toSpliced(1, 1) : call.args));

/** A size follows each argument for `%s`, `%c` or `%[`. */
const scan =
  (name: string, formatAt: number): Rewrite =>
  ({ args }) => {
    if (!args[formatAt]?.startsWith('"')) return undefined;
    const kept = args.slice(0, formatAt + 1);
    const rest = args.slice(formatAt + 1);
    for (const [, kind = ""] of args[formatAt].replaceAll("%%", "").matchAll(/%\d*[hlz]*([a-z[])/gi))
      kept.push(...rest.splice(0, "sc[".includes(kind) ? 2 : 1).slice(0, 1));
    return called(name, kept);
  };

const readLine = ([line]: string[]): string => called("scanf", ['"%[^\\n]%*c"', line]);

const inDecimal: Rewrite = ({ args: [value, text, ...rest], isStatement }) => {
  const prints = called("sprintf", [text, '"%d"', value]);
  if (rest.at(-1) !== "10") return undefined;
  return isStatement ? prints : `(${prints}, ${text})`;
};

const CALLS: Record<string, Rewrite> = {
  strcpy_s: withoutSize("strcpy", 2),
  strcat_s: withoutSize("strcat", 2),
  memcpy_s: withoutSize("memcpy", 3),
  ctime_s: (call) => worked(call, called("ctime_r", [call.args[2], call.args[0]])),
  localtime_s: (call) => worked(call, called("localtime_r", call.args.toReversed())),
  strtok_s: ({ args }) => called("strtok_r", args),
  strnlen_s: ({ args }) => called("strnlen", args),
  printf_s: ({ args }) => called("printf", args),
  fprintf_s: ({ args }) => called("fprintf", args),
  sprintf_s: ({ args }) => called(args[1]?.startsWith('"') ? "sprintf" : "snprintf", args),
  scanf_s: scan("scanf", 0),
  fscanf_s: scan("fscanf", 1),
  sscanf_s: scan("sscanf", 1),
  gets_s: ({ args }) => readLine(args),
  gets: ({ args }) => readLine(args),
  itoa: inDecimal,
  _itoa: inDecimal,
  _itoa_s: inDecimal,
  ZeroMemory: ({ args }) => called("memset", [args[0], "0", args[1]]),
  _T: ({ args }) => args[0],
  TEXT: ({ args }) => args[0],
  _countof: ({ args: [array] }) => `(sizeof(${array}) / sizeof(*${array}))`,
  // Unlike strncpy, it always ends the string.
  strncpy_s(call) {
    const { args } = call;
    const size = args.length > 3 ? args[1] : `sizeof(${args[0]})`;
    const count = args.at(-1) === "_TRUNCATE" ? size : args.at(-1);
    return worked(call, called("snprintf", [args[0], size, '"%.*s"', `int(${count})`, args.at(-2)]));
  },
  fopen_s({ args: [file = "", ...rest], isStatement }) {
    const opens = `${file.startsWith("&") ? file.slice(1) : `*${file}`} = ${called("fopen", rest)}`;
    return isStatement ? opens : `int(!(${opens}))`;
  },
};

export const secureFunctions: Mend = {
  says: "Replaced functions of Windows, such as strcpy_s, with the standard ones.",
  splices: (source, broken) => rewriteCalls(source, broken, CALLS),
};
