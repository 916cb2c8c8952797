import { whyNever } from "../judging/forbid/rule.ts";
import { parseDeadline } from "../model/deadline.ts";
import type { Rubric, RubricLine } from "../model/rubric.ts";

export const OWN_LINE =
  "A line of your own needs a title, points, and one of `by: ta`, `forbid`, `due`, `cases`, `generate` and `test`";

/** Each of these keys makes a line of its kind. */
const KINDS = ["by", "forbid", "due", "cases", "generate", "test"] as const;
/** The kinds of line that take each option. */
const OPTIONS: Partial<Record<keyof RubricLine, (typeof KINDS)[number][]>> = {
  items: ["by"],
  in: ["forbid"],
  inputs: ["generate"],
  compare: ["cases", "generate"],
  tolerance: ["cases", "generate"],
  answer: ["cases", "generate"],
  public: ["cases", "generate", "test"],
};

const COLUMNS = /^(id|name|score|open|waiting|late|submitted|ta-deductions|problem|download|ungraded)$/;

type Mistake = [path: string[], message: string];

/** A file's lines as the schema takes them, and the ids that may be among them. */
export function readLines(
  written: Record<string, unknown>,
  builtIn: Rubric["lines"],
): { lines: object; ids: string[] } {
  const isBuiltIn = (id: string): boolean => Object.hasOwn(builtIn, id);
  const isOff = (line: unknown): boolean => /^(off|false)$/i.test(JSON.stringify(line).replaceAll('"', ""));
  const entries = Object.entries(written)
    .filter(([id, line]) => !(isBuiltIn(id) && isOff(line)))
    .map(([id, line]): [string, Record<string, unknown>] => [id, filledIn(line)]);
  const ids = entries.flatMap(([id, line]) =>
    isBuiltIn(id) || (line?.title && KINDS.some((kind) => kind in line)) ? id : [],
  );
  return { lines: Object.fromEntries(entries), ids };
}

function filledIn(line: unknown): Record<string, unknown> {
  if (typeof line !== "object" || line === null) return line as Record<string, unknown>;
  const { by, forbid, items, test, ...rest } = line as Record<string, unknown>;
  return {
    hint: "",
    ...rest,
    ...(by !== undefined && { by: String(by).toLowerCase() }),
    ...(items != null && { items }),
    ...(forbid !== undefined && { forbid: [forbid ?? []].flat() }),
    ...(test !== undefined && { test: [test].flat() }),
  };
}

/** The first line that cannot work as written. `functions` are the names that `in` may take, if they are known. */
export function mistakeInLines(
  { lines }: Rubric,
  builtIn: Rubric["lines"],
  functions: string[] | undefined,
): Mistake | undefined {
  if (!lines.compiles || lines.compiles.by)
    return [
      ["compiles"],
      "repairs depend on the grader judging this line; change its points or its cap instead",
    ];
  for (const [id, line] of Object.entries(lines)) {
    const [key, message] = mistakeIn(id, line, Object.hasOwn(builtIn, id), functions) ?? [];
    if (key && message) return [[id, ...key], message];
  }
  return undefined;
}

function mistakeIn(
  id: string,
  line: RubricLine,
  isBuiltIn: boolean,
  functions: string[] | undefined,
): Mistake | undefined {
  if (!/^[a-z][a-z\d._-]{0,59}$/.test(id) || id in {})
    return [
      [],
      "an id starts with a letter, and holds lower-case letters, digits, dots and dashes, like no-globals",
    ];
  if (COLUMNS.test(id) && !(id === "late" && line.due))
    return [[], "grades.csv has a column of that name; choose another id"];
  const [kind, second] = KINDS.filter((each) => line[each] !== undefined);
  const spare = isBuiltIn && kind !== "by" ? kind : second;
  if (spare) return [[spare], "this line is judged already; give this a line of its own"];
  for (const [key, kinds] of Object.entries(OPTIONS)) {
    const names = kinds.map((each) => (each === "by" ? "`by: ta`" : `\`${each}\``)).join(" or ");
    if (key in line && !kinds.some((each) => each === kind))
      return [[key], `only a line with ${names} takes this`];
  }
  if (line.upTo !== undefined && (line.generate || line.test))
    return [["upTo"], "this line passes or fails as a whole; give it only points"];
  if (line.due !== undefined && !parseDeadline(line.due))
    return [["due"], "this is not a time; write it like 2026-12-05T23:59-06:00"];
  if (line.tolerance !== undefined && line.compare === "exact")
    return [["tolerance"], "an exact comparison has no tolerance; leave out one of them"];
  try {
    RegExp(line.answer ?? "");
  } catch (error) {
    return [["answer"], (error as Error).message];
  }
  if (!line.forbid) return undefined;
  if (line.forbid.length === 0)
    return [["forbid"], "name what is forbidden, as in [global-variables, vector]"];
  const never = line.forbid.map((rule) => whyNever(rule, line.in !== undefined)).find(Boolean);
  if (never) return [["forbid"], never];
  if (line.in === undefined || !functions || functions.includes(line.in)) return undefined;
  const names = functions.filter((name) => !name.includes("::"));
  return [
    ["in"],
    `the assignment has no function ${line.in}, so this can never match; choose from ${names.join(", ")}`,
  ];
}
