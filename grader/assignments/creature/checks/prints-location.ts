import { Doubt } from "../../../judging/check.ts";
import { excerpt, quoted } from "../../shared/excerpt.ts";
import { shows } from "../observe/locations.ts";
import { type Attempt, endingOf } from "../probe/probe.ts";
import { check } from "./check.ts";
import { orderDoubt } from "./first-fault.ts";

export const printsLocation = check({
  needs: ["parts"],
  readsSyntax: true,
  runs: true,
  *judge({ parts, locations }, { handout }) {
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
      const doubt = mistake === "column first" && orderDoubt(attempt.setup);
      const given = attempt.setup.order === "column first" ? [col, row] : [row, col];
      return yield doubt || {
        attempt,
        ...printLocation?.place,
        mistake,
        message: `For ${creatureClass?.name}(${given.join(", ")}), << ${what}.`,
        expected: `C(${row},${col})`,
        actual: attempt.location && excerpt(attempt.location),
      };
    }
    const form = locations[0]?.location ?? "";
    const message = `<< writes ${quoted(form)}, where the handout's example is C(7,3).`;
    if (form !== "C(7,3)") yield { note: { message, strict: "location-form", ...printLocation?.place } };
  },
});

function mistakeIn(attempt: Attempt): [mistake: string, what: string] | undefined {
  const { location, elsewhere = "", maze, setup } = attempt;
  if (location === undefined)
    return [endingOf(attempt).mistake, `never returned: the program ${endingOf(attempt).did}`];
  const { row, col } = maze.start;
  // A class that puts the column first throughout has paid for that under interface.
  if (shows(attempt, row, col) || (setup.order === "column first" && shows(attempt, col, row)))
    return undefined;
  if (shows(attempt, col, row)) return ["column first", `writes ${quoted(location)}, with the column first`];
  if (/\d/.test(elsewhere)) return ["writes to cout", "writes to cout, not to the stream it was given"];
  return location.trim()
    ? ["wrong location", `writes ${quoted(location)}`]
    : ["writes nothing", "writes nothing"];
}
