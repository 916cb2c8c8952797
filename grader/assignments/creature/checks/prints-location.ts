import { type Finding, fail, pass, review } from "#grader/model/finding";
import { excerpt, quoted } from "../../shared/excerpt.ts";
import { withoutEscapes } from "../../shared/read-grid.ts";
import type { Anatomy } from "../anatomy.ts";
import type { Attempt, Driver } from "../driver.ts";
import { reproduction } from "../reproduce.ts";
import type { Suite } from "../suite.ts";

const STARTS = [
  { row: 7, col: 3 },
  { row: 15, col: 42 },
];

export async function printsLocation(
  anatomy: Anatomy,
  driver: Driver | undefined,
  suite: Suite,
): Promise<Finding | undefined> {
  if (!anatomy.creatureClass) return undefined;
  if (!anatomy.printLocation)
    return fail({
      ...anatomy.creatureClass.place,
      mistake: "no <<",
      message: "There is no << for a Creature.",
    });
  if (!driver) return undefined;
  if (!driver.can("place", "print_location")) return review("The grader found no way to call <<.");
  const attempts = await driver.run(
    "location",
    STARTS.map((start) => ({ ...suite.corridor, start })),
  );
  for (const attempt of attempts) {
    const [mistake, what] = slipIn(attempt, driver) ?? [];
    if (!mistake) continue;
    const { row, col } = attempt.maze.start;
    return fail({
      ...reproduction(driver, "location", { ...suite.handout, start: { row, col } }),
      ...anatomy.printLocation.place,
      mistake,
      message: `For Creature(${row}, ${col}), << ${what}.`,
      expected: `C(${row},${col})`,
      actual: excerpt(attempt.location ?? ""),
    });
  }
  const form = attempts[0]?.location ?? "";
  const message = `<< writes ${quoted(form)}, where the handout's example is C(7,3).`;
  return pass(
    form === "C(7,3)" ? [] : [{ message, strict: "location-form", ...anatomy.printLocation.place }],
  );
}

function slipIn(attempt: Attempt, driver: Driver): [mistake: string, what: string] | undefined {
  const { location, elsewhere = "", maze } = attempt;
  if (location === undefined)
    return [driver.explain(attempt).mistake, `never returned: the program ${driver.explain(attempt).did}`];
  const holds = (text: string, first: number, second: number): boolean =>
    RegExp(`(?<![\\d-])0*${first}\\D+0*${second}(?!\\d)`).test(withoutEscapes(text));
  const { row, col } = maze.start;
  // A class that puts the column first throughout has paid for that under interface.
  if (holds(location, row, col) || (driver.fit.swapsStart && holds(location, col, row))) return undefined;
  if (holds(location, col, row)) return ["column first", `writes ${quoted(location)}, with the column first`];
  if (/\d/.test(elsewhere)) return ["writes to cout", "writes to cout, not to the stream it was given"];
  return location.trim()
    ? ["wrong location", `writes ${quoted(location)}`]
    : ["writes nothing", "writes nothing"];
}
