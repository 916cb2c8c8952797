import { type Finding, type Findings, fail, pass } from "#grader/model/finding";
import { quoted } from "../shared/excerpt.ts";
import { placeOfCrash } from "./checks/memory.ts";
import { isRightPath, isRightRefusal } from "./checks/paths.ts";
import type { Attempt, Driver } from "./driver.ts";
import { blame } from "./misreading.ts";
import { pathFault } from "./path-evidence.ts";
import type { Settings } from "./settings.ts";
import { smallest } from "./smallest.ts";
import type { Suite } from "./suite.ts";

export const PATH_LINES = ["sample-path", "unique-path", "valid-path", "no-path"] as const;
export type PathLine = (typeof PATH_LINES)[number];

/** What solve did on the mazes of each line. */
export interface Searches {
  driver: Driver;
  attempts: Record<PathLine, Attempt[]>;
  failures: Record<PathLine, Attempt[]>;
}

export async function searchAll(driver: Driver, suite: Suite, settings: Settings): Promise<Searches> {
  const lists = [[suite.handout], suite.one, suite.several, suite.none];
  const [sample = [], unique = [], valid = [], none = []] = await driver.runLists("solve", lists);
  const attempts = { "sample-path": sample, "unique-path": unique, "valid-path": valid, "no-path": none };
  const failures = { ...attempts };
  for (const line of PATH_LINES)
    failures[line] = attempts[line].filter((each) => isWrong(line, each, settings));
  return { driver, attempts, failures };
}

/** The answer that solve gives whatever the maze, if it has only one. */
function constantAnswer({ attempts }: Searches): string | undefined {
  const all = Object.values(attempts).flat();
  return all.length > 1 && all.every(({ path }) => path === all[0]?.path) ? all[0]?.path : undefined;
}

export async function judgePaths(
  searches: Searches,
  sanitized: Driver | undefined,
  settings: Settings,
): Promise<Findings> {
  const findings: Findings = {};
  for (const line of PATH_LINES) findings[line] = await judgeLine(line, searches, sanitized, settings);
  const constant = constantAnswer(searches);
  if (constant !== undefined && findings["sample-path"]?.verdict === "pass") {
    findings["sample-path"] = fail({
      ...searches.driver.anatomy.solve?.place,
      mistake: "same answer for every maze",
      message: `solve returns ${quoted(constant)} for every maze.`,
    });
  }
  return findings;
}

async function judgeLine(
  line: PathLine,
  { driver, failures }: Searches,
  sanitized: Driver | undefined,
  settings: Settings,
): Promise<Finding> {
  const { fair, misread } = await blame(driver, failures[line]);
  const [first] = fair;
  if (!first) return misread ?? pass();
  // Smaller mazes might be misread as well.
  const canShrink = line !== "sample-path" && !misread;
  const isAlike = (each: Attempt): boolean =>
    each.loaded !== undefined &&
    (each.path === undefined) === (first.path === undefined) &&
    isWrong(line, each, settings);
  const shown = canShrink ? await smallest(driver, "solve", first, isAlike) : first;
  return fail({ ...pathFault(driver, shown, settings), ...(await placeOfCrash(sanitized, shown)) });
}

function isWrong(line: PathLine, attempt: Attempt, settings: Settings): boolean {
  return !(line === "no-path" ? isRightRefusal : isRightPath)(attempt, settings);
}
