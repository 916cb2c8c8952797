import { readFileSync } from "node:fs";
import type { Limits, Rubric } from "#grader/model/rubric";
import { type SourceFile, sourceFile } from "#grader/model/submission";
import { packageFile } from "#grader/package-files";
import { type MazeRules, STOCK_RULES } from "#reference/findexit/rules";
import { HEADER_ITEMS, type HeaderItem } from "../shared/header-comment.ts";
import type { Provided } from "./parts/provided-header.ts";
import { Settings } from "./settings.ts";

/** All that may differ from term to term. No other file of the grader spells a symbol, a move, a size or a name. */
export interface Edition extends Pick<Settings, "wording" | "comparison"> {
  rules: MazeRules;
  provided: Provided;
  headerItems: readonly HeaderItem[];
  limits: Limits;
  files: { header: string; source: string; driver: string; input: string };
}

export async function editionOf(rubric: Rubric): Promise<Edition> {
  const { wording, comparison } = Settings.parse(rubric.settings);
  const header = providedHeader();
  const provided = await (await import("./parts/provided-header.ts")).readProvided(header);
  const files = { header: header.name, source: "maze.cpp", driver: "proj5.cpp", input: "maze.txt" };
  return {
    wording,
    comparison,
    provided,
    files,
    rules: STOCK_RULES,
    headerItems: HEADER_ITEMS,
    limits: rubric.limits,
  };
}

export function providedHeader(): SourceFile {
  return sourceFile("maze.h", "(provided)", readFileSync(packageFile("fixtures/findexit/starter/maze.h")));
}
