import * as z from "zod";
import { STOCK_RULES } from "#reference/findexit/rules";
import { HEADINGS, type Heading, headingName } from "#reference/grid";
import { pairOn } from "#reference/maze-file";
import { HEADER_ITEMS } from "../shared/header-item.ts";

/** `in >> cell` skips a space, a maze file may part its cells by a comma, and the probe fills memory with "?". */
const symbol = z.coerce
  .string()
  .regex(
    /^(?![?,;])[!-~]$/,
    'must be one visible ASCII character in quotes, such as "#", but not ? or , or ;',
  );

const Symbols = z
  .strictObject({ wall: symbol, open: symbol, exit: symbol, visited: symbol })
  .refine((symbols) => new Set(Object.values(symbols)).size === 4, "the four symbols must differ");

const Order = z
  .unknown()
  .transform((value) => (String(value).toLowerCase() === "file" ? "file" : movesIn(String(value))))
  .refine(
    (order) => order === "file" || (order.length > 1 && new Set(order).size === order.length),
    "list two or more moves once each, as SENW or [N, NE, E, SE, S, SW, W, NW], or write file",
  );

const Start = z
  .unknown()
  .transform((value) => pairOn({ number: 0, text: String(value).replace(/[()]/g, "").trim() }) ?? [0, 0])
  .refine((pair) => pair.every((each) => each >= 1), "give a row and a column from 1, such as 2,2")
  .transform(([row = 0, col = 0]) => ({ row, col }));

/** Rubrics that were stored with the first release have only the first two. */
export const Settings = z.strictObject({
  comparison: z.enum(["grids", "exact"]),
  wording: z.strictObject({
    heading: z.string(),
    cell: z.string().includes("{cell}", "must hold {cell}, which stands for the cell's symbol"),
    start: z.string(),
    exploring: z.string(),
    found: z.string().regex(/\p{L}/u, "must hold a word"),
    notFound: z.string().regex(/\p{L}/u, "must hold a word"),
  }),
  header: z.string().nullish(),
  /** The text of `header`, which the rubric keeps. */
  headerText: z.string().nullish(),
  driver: z
    .string()
    .regex(/^\w[\w.-]*\.cpp$/, "must be the name of a .cpp file, without a folder")
    .default("proj5.cpp"),
  inputFile: z
    .string()
    .regex(/^\w[\w .-]{0,63}$/, "must be the name of a file, without a folder")
    .default("maze.txt"),
  order: Order.default([...STOCK_RULES.order]),
  start: Start.default(STOCK_RULES.start),
  symbols: Symbols.default(STOCK_RULES.symbols),
  headerComment: z.array(z.enum(HEADER_ITEMS)).default([...HEADER_ITEMS]),
});
export type Settings = z.infer<typeof Settings>;

const PLACEHOLDERS: Record<string, string[]> = {
  cell: ["{cell}"],
  start: ["{row}", "{col}"],
  exploring: ["{row}", "{col}"],
};

/** What a rubric file may hold. Stored results still open with a placeholder that nothing fills. */
export const SettingsInFile = Settings.superRefine(({ wording }, context) => {
  for (const [key, text] of Object.entries(wording)) {
    const known = PLACEHOLDERS[key] ?? [];
    const unknown = text.match(/\{\s*\w+\s*\}/g)?.find((each) => !known.includes(each));
    const advice = known.length > 0 ? `use ${known.join(" or ")}` : "this text takes no placeholder";
    const message = `nothing fills in ${unknown}; ${advice}`;
    if (unknown) context.addIssue({ code: "custom", path: ["wording", key], message });
  }
});

/** None if a word is no move. */
function movesIn(text: string): Heading[] {
  const words = text.replaceAll("-", "").match(/[\s,;]/.test(text.trim()) ? /[^\s,;]+/g : /\S/g) ?? [];
  const moves = words.flatMap((word) =>
    HEADINGS.filter((each) => [each.toLowerCase(), headingName(each)].includes(word.toLowerCase())),
  );
  return moves.length === words.length ? moves : [];
}
