import { Doubt } from "../../../judging/check.ts";
import { excerpt, quoted } from "../../shared/excerpt.ts";
import { reproduction } from "../evidence/reproduce.ts";
import { shows } from "../observe/locations.ts";
import { type Attempt, endingOf } from "../probe/probe.ts";
import { check } from "./check.ts";

export const printsLocation = check({
  needs: ["setup"],
  readsSyntax: true,
  runs: true,
  *judge({ setup: { parts }, locations }, { handout }) {
    const { creatureClass, printLocation } = parts;
    if (!handout.printLocation) return yield { skipped: "The provided header has no such function." };
    if (creatureClass && !printLocation)
      return yield {
        ...creatureClass.place,
        mistake: "no <<",
        message: `There is no << for a ${creatureClass.name}.`,
      };
    if (locations instanceof Doubt) return yield locations;
    for (const attempt of locations) {
      const [mistake, what] = mistakeIn(attempt) ?? [];
      if (!mistake) continue;
      const { row, col } = attempt.maze.start;
      return yield {
        // << needs no maze, so the commands get the smallest.
        ...reproduction({ ...attempt, maze: { ...SMALLEST, start: { row, col } } }),
        ...printLocation?.place,
        mistake,
        message: `For ${creatureClass?.name}(${row}, ${col}), << ${what}.`,
        expected: `C(${row},${col})`,
        actual: excerpt(attempt.location ?? ""),
      };
    }
    const form = locations[0]?.location ?? "";
    const message = `<< writes ${quoted(form)}, where the handout's example is C(7,3).`;
    if (form !== "C(7,3)") yield { note: { message, strict: "location-form", ...printLocation?.place } };
  },
});

const SMALLEST = { rows: ["x x", "x x", "xxx"], exit: { row: 0, col: 1 } };

function mistakeIn(attempt: Attempt): [mistake: string, what: string] | undefined {
  const { location, elsewhere = "", maze, setup } = attempt;
  if (location === undefined)
    return [endingOf(attempt).mistake, `never returned: the program ${endingOf(attempt).did}`];
  const { row, col } = maze.start;
  // A class that puts the column first throughout has paid for that under interface.
  if (shows(attempt, row, col) || (setup.takesColumnFirst && shows(attempt, col, row))) return undefined;
  if (shows(attempt, col, row)) return ["column first", `writes ${quoted(location)}, with the column first`];
  if (/\d/.test(elsewhere)) return ["writes to cout", "writes to cout, not to the stream it was given"];
  return location.trim()
    ? ["wrong location", `writes ${quoted(location)}`]
    : ["writes nothing", "writes nothing"];
}
