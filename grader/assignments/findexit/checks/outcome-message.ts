import { Doubt, ifSeen } from "#grader/judging/check";
import { mazeText } from "#reference/findexit/maze";
import { excerpt } from "../../shared/excerpt.ts";
import { linesOf } from "../../shared/read-grid.ts";
import { MAX_STARTS } from "../observe/main.ts";
import { verdictsIn } from "../observe/read-verdict.ts";
import { outcomeOf } from "../parts/solution-parts.ts";
import { check } from "./check.ts";
import { leftOut, on } from "./main-check.ts";

export const outcomeMessage = check({
  needs: ["parts"],
  runs: true,
  *judge({ parts, main, program }, { wording, provided }) {
    // The stand-in can only report an outcome through a flag or a result.
    if (main instanceof Doubt || !parts.findExit || outcomeOf(parts.findExit) === "none") {
      if (ifSeen(program)?.runs.every((each) => each.hasRightVerdict)) return;
      return yield main instanceof Doubt
        ? main
        : new Doubt("The search hands main no outcome that the grader could set.");
    }
    const searched = main.runs.filter(({ starts }) => starts.length > 0);
    if (searched.length === 0) {
      const written = verdictsIn(main.literals, wording);
      return yield leftOut(main, {
        ...(written.has("found") && written.has("notFound")
          ? { kind: "no-search-to-tell-of", mistake: "has no search to tell of" }
          : { mistake: "prints no verdict" }),
        message: `main prints neither "${wording.found}" nor "${wording.notFound}" after a search.`,
        ...main.places.main,
      });
    }
    const reworded = new Set<string>();
    for (const run of searched) {
      const [right, wrong] = run.outcome
        ? (["found", "notFound"] as const)
        : (["notFound", "found"] as const);
      const told = verdictsIn(run.output, wording);
      const when = `With a stand-in for your ${provided.className} whose search reports ${run.outcome ? "an" : "no"} exit, main`;
      const seen = {
        expected: `${wording[right]}\n`,
        actual: excerpt(run.output),
        ...(main.places.search ?? main.places.main),
      };
      if (told.has(wrong)) {
        yield leftOut(main, {
          ...seen,
          ...on(run),
          outcome: run.outcome,
          mistake: "prints the wrong verdict",
          message: `${when} tells "${wording[wrong]}"`,
        });
      } else if (told.has(right)) {
        if (!linesOf(run.output).some((line) => line.trim() === wording[right])) reworded.add(wording[right]);
      } else if (told.has("unclear")) {
        yield new Doubt(`${when} prints a verdict that can be read either way.`, {
          ...seen,
          maze: mazeText(run.maze),
        });
      } else {
        yield leftOut(main, {
          ...seen,
          ...on(run),
          outcome: run.outcome,
          kind: run.starts.length === MAX_STARTS ? "still-searching" : undefined,
          mistake: "does not print the verdict",
          message: `${when} does not print "${wording[right]}"`,
        });
      }
    }
    for (const phrase of reworded)
      yield { note: { message: `The verdict is not worded exactly "${phrase}"`, strict: "verdict-wording" } };
  },
});
