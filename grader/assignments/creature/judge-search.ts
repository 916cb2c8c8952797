import type { Build } from "#grader/build/course-build";
import { type Findings, fail, forLines, review, skipped } from "#grader/model/finding";
import { insertAt } from "#grader/source/splice";
import { type Anatomy, integersOf, takesCell } from "./anatomy.ts";
import { buildDriver, SANITIZERS, type Variation } from "./build-driver.ts";
import { edgeCases } from "./checks/edge-cases.ts";
import { marks } from "./checks/marks.ts";
import { memory } from "./checks/memory.ts";
import type { Driver } from "./driver.ts";
import { isIdle } from "./idle.ts";
import { judgePaths, PATH_LINES, type Searches, searchAll } from "./judge-paths.ts";
import type { Settings } from "./settings.ts";
import type { Suite } from "./suite.ts";

const CORRECT_AT_EXIT =
  'bool grader_on_exit(const void*) __asm__("grader_on_exit"); return grader_on_exit(this);';

export interface SearchContext {
  build: Build;
  suite: Suite;
  settings: Settings;
  hasFaultyAtExit: boolean;
}

/** The lines that run solve. */
export async function judgeSearch(
  driver: Driver,
  context: SearchContext,
): Promise<{ findings: Findings; searches: Searches }> {
  const { build, suite, settings } = context;
  let searches = await searchAll(driver, suite, settings);
  let variation: Variation = {};
  const mending = context.hasFaultyAtExit && failureCount(searches) > 0 && withCorrectAtExit(driver.anatomy);
  const mended = mending && (await rebuilt(driver, build, mending));
  if (mended) {
    const again = await searchAll(mended, suite, settings);
    if (solvedCount(again) > solvedCount(searches)) [searches, variation] = [again, mending];
  }
  const sanitized = await rebuilt(driver, build, { ...variation, dialect: SANITIZERS });
  const paths = await judgePaths(searches, sanitized, settings);
  const verdicts = PATH_LINES.map((line) => paths[line]?.verdict);
  const isMisread = verdicts.slice(0, 3).every((verdict) => verdict === "review");
  const findings = {
    ...paths,
    marks: isMisread
      ? review("The paths wait for a TA because of Maze, and so do their marks.")
      : await marks(searches),
    memory: await memory(searches, sanitized),
    "edge-cases": verdicts.slice(0, 3).every((verdict) => verdict === "pass")
      ? await edgeCases(searches.driver, settings)
      : skipped("These mazes are only tried once the legal ones are solved."),
  };
  return { findings, searches };
}

/** Where the search is a stub, every line about it fails, even those that doing nothing would pass. */
export function judgeStub(anatomy: Anatomy): Findings {
  const { solve, creatureClass, graph } = anatomy;
  const hasOtherSearch = !creatureClass || graph.definitions.some((each) => graph.isRecursive(each));
  if (solve ? !isIdle(solve, anatomy) : hasOtherSearch) return {};
  const message = solve ? `${solve.name} does not search the maze.` : "Creature has no solve.";
  const finding = fail({ ...(solve ?? creatureClass)?.place, mistake: "no search", message });
  return forLines([...PATH_LINES, "marks", "recursion"], finding);
}

export async function rebuilt(
  driver: Driver,
  build: Build,
  variation: Variation,
): Promise<Driver | undefined> {
  const other = await buildDriver(driver.bench, build, driver.anatomy, variation);
  if (other) other.fit = { ...driver.fit };
  return other;
}

/** A search that trusts a faulty atExit must not pay for it again. */
function withCorrectAtExit({ atExit, sources, mazeClass }: Anatomy): Variation | undefined {
  if (!atExit || takesCell(atExit, mazeClass, sources) || integersOf(atExit).length > 0) return undefined;
  return { splices: new Map([[atExit.source, [insertAt(atExit.body.start + 1, CORRECT_AT_EXIT)]]]) };
}

function failureCount({ failures }: Searches): number {
  return Object.values(failures).flat().length;
}

function solvedCount(searches: Searches): number {
  return Object.values(searches.attempts).flat().length - failureCount(searches);
}
