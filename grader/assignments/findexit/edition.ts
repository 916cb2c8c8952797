import { readFileSync } from "node:fs";
import { SettingError } from "#grader/model/errors";
import type { Limits, Rubric } from "#grader/model/rubric";
import { type SourceFile, sourceFile } from "#grader/model/submission";
import { packageFile } from "#grader/package-files";
import { type MazeRules, STOCK_RULES } from "#reference/findexit/rules";
import { nameOf, neighbours } from "#reference/grid";
import type { HeaderItem } from "../shared/header-item.ts";
import type { Provided } from "./parts/provided-header.ts";
import { Settings } from "./settings.ts";

/** All that may differ from term to term. No other file of the grader spells a symbol, a move, a size or a name. */
export interface Edition extends Pick<Settings, "wording" | "comparison"> {
  rules: MazeRules;
  header: SourceFile;
  provided: Provided;
  headerItems: readonly HeaderItem[];
  limits: Limits;
  files: { header: string; source: string; driver: string; input: string };
}

/** Throws a SettingError if the settings contradict each other. */
export async function editionOf({ settings: given, limits }: Rubric): Promise<Edition> {
  const settings = Settings.parse(given);
  const { wording, comparison, driver, inputFile, headerComment } = settings;
  const header = headerOf(settings);
  const provided = await (await import("./parts/provided-header.ts")).readProvided(header);
  const source = header.name.replace(/\.\w+$/, ".cpp");
  const files = { header: header.name, source, driver, input: inputFile };
  const rules = rulesOf(settings, provided.bounds);
  refuseContradictions(files, rules);
  return { wording, comparison, header, provided, files, rules, headerItems: headerComment, limits };
}

/** The stock edition under the same rubric. */
export function stockEditionOf(rubric: Rubric): Promise<Edition> {
  const { wording, comparison } = rubric.settings;
  return editionOf({ ...rubric, settings: { wording, comparison } });
}

export function headerOf({ header, headerText }: Partial<Settings> = {}): SourceFile {
  const bytes = header
    ? Buffer.from(headerText ?? "")
    : readFileSync(packageFile("fixtures/findexit/starter/maze.h"));
  return sourceFile(header ?? "maze.h", "(provided)", bytes);
}

/** `bounds` are those of the provided array, which holds the border too. */
function rulesOf({ order, start, symbols }: Settings, bounds: [number, number]): MazeRules {
  const largest = { height: bounds[0] - 2, width: bounds[1] - 2 };
  const orderInFile = order === "file";
  return { order: orderInFile ? STOCK_RULES.order : order, orderInFile, start, symbols, largest };
}

function refuseContradictions(
  { input, ...code }: Edition["files"],
  { start, largest, order }: MazeRules,
): void {
  const isNamed = (name: string, other: string): boolean => name.toLowerCase() === other.toLowerCase();
  if (isNamed(code.driver, code.source))
    throw new SettingError(
      ["driver"],
      `${code.source} is the file of the class; the driver needs another name`,
    );
  if ([...Object.values(code), "makefile", "program"].some((name) => isNamed(name, input)))
    throw new SettingError(["inputFile"], `${input} is the name of a file of the program`);
  const isInside = ({ row, col }: MazeRules["start"]): boolean =>
    row >= 1 && col >= 1 && row <= largest.height && col <= largest.width;
  if (!isInside(start)) {
    const size = `${largest.height}×${largest.width}`;
    throw new SettingError(
      ["start"],
      `${nameOf(start)} is outside the largest maze that ${code.header} holds, ${size}`,
    );
  }
  if (!neighbours(start, order).some(isInside))
    throw new SettingError(["order"], `none of these moves leads anywhere from the start, ${nameOf(start)}`);
}
