import type { Evidence } from "#grader/model/evidence";
import { type Finding, fail, type Note, pass, review } from "#grader/model/finding";
import type { Place } from "#grader/source/source";
import { nameOf } from "#reference/grid";
import type { Attempt, Driver } from "../driver.ts";
import type { Searches } from "../judge-paths.ts";
import { blame } from "../misreading.ts";
import { pictureOf, reproduction } from "../reproduce.ts";
import { type Report, reportsIn } from "../sanitizer-report.ts";
import { smallest } from "../smallest.ts";
import { someOf } from "../suite.ts";

/** As a bool it is true, and as a number it is large. */
const GARBAGE = 1;
const GARBAGE_MAZES = 8;

/** `sanitized` is the same driver, built with AddressSanitizer and UBSan. */
export async function memory(
  { driver, attempts }: Searches,
  sanitized: Driver | undefined,
): Promise<Finding> {
  if (!sanitized) return review("The classes could not be built with the sanitizers.");
  // A hang or an endless recursion has been charged, and would only happen again.
  const solvable = [...attempts["unique-path"], ...attempts["valid-path"]];
  const ended = solvable.filter(
    ({ run, path, loaded }) => !run.limit || path !== undefined || loaded === undefined,
  );
  sanitized.fit.skipsPicture = ended.some(({ run, path }) => run.limit && path !== undefined);
  const checked = await sanitized.run(
    "sanitize",
    ended.map(({ maze }) => maze),
  );
  const charged = ({ run }: Attempt): Report | undefined =>
    reportsIn(run.errors).find((each) => each.isCharged);
  const first = checked.find(charged);
  if (first) {
    // A fault while the file is read is Maze's own; a later one may only follow from a misreading.
    const [loading] = await sanitized.run("load", [first.maze]);
    if (!(loading && charged(loading)) && (await blame(driver, [first])).misread)
      return review("The sanitizers report a fault, but on a maze that Maze misreads.", {
        log: charged(first)?.headline,
      });
    const isAlike = (each: Attempt): boolean => charged(each)?.mistake === charged(first)?.mistake;
    const shown = await smallest(sanitized, "sanitize", first, isAlike);
    const report = charged(shown);
    if (report) return fail({ ...(await evidenceOf(sanitized, shown, report)), mistake: report.mistake });
  }
  const broken = checked.find(({ run }) =>
    /Sanitizer has encountered a fatal error|Sanitizer CHECK failed/.test(run.errors),
  );
  if (broken) return review("The sanitizers do not work on this machine; run grade doctor.");
  if (!checked.some(({ done }) => done !== undefined))
    return review("solve finished on no maze, so its use of memory could not be checked.");
  const odd = checked.find(({ run }) => reportsIn(run.errors).length > 0);
  const [report] = reportsIn(odd?.run.errors ?? "");
  const notes = [
    ...(odd && report ? [await evidenceOf(sanitized, odd, report)] : []),
    ...(await unsetMemory(driver, ended, checked)),
  ];
  return pass(notes.map((note) => ({ ...note, strict: "undefined-behaviour" })));
}

/** The student's line at which solve crashes on a maze, where the sanitizers can tell. */
export async function placeOfCrash(
  sanitized: Driver | undefined,
  { maze, run }: Attempt,
): Promise<Partial<Place>> {
  if (!sanitized || run.signal === 0 || run.limit) return {};
  const [again] = await sanitized.run("sanitize", [maze]);
  const report = reportsIn(again?.run.errors ?? "").find((each) => each.isCharged);
  if (!again || !report) return {};
  const { file, line } = await evidenceOf(sanitized, again, report);
  return file === undefined ? {} : { file, line };
}

async function evidenceOf(sanitized: Driver, { maze, run }: Attempt, report: Report): Promise<Evidence> {
  const { bench, program, anatomy } = sanitized;
  return {
    ...reproduction(sanitized, "sanitize", maze),
    ...(await bench.placeOf(program, { ...run, frames: report.frames }, anatomy.sources)),
    message: `Starting from ${nameOf(maze.start)}, the program ${report.did}.`,
    pictures: { expected: pictureOf(maze) },
    log: report.headline,
  };
}

/** No sanitizer here sees an unset variable, but the path then changes with the memory's contents or the build. */
async function unsetMemory(driver: Driver, ended: Attempt[], checked: Attempt[]): Promise<Note[]> {
  const paths = new Map(ended.map(({ maze, path }) => [maze, path]));
  const again = await driver.run("solve", someOf([...paths.keys()], GARBAGE_MAZES), GARBAGE);
  if ([...again, ...checked].every(({ maze, path }) => path === paths.get(maze))) return [];
  const message =
    "The path depends on a member or a variable that is never given a value, so your own runs may differ from these.";
  return [{ message }];
}
