import { type Finding, fail, pass, review, skipped } from "#grader/model/finding";
import { mazeText } from "#reference/findexit/maze";
import type { Wording } from "#reference/findexit/output";
import { excerpt } from "../../shared/excerpt.ts";
import type { Driver } from "../driver.ts";
import { hasWordsOf, says } from "../read-output.ts";

export function outcomeMessage({ visits, places, literals }: Driver, { found, notFound }: Wording): Finding {
  const searched = visits.filter(({ starts }) => starts.length > 0);
  if (searched.length === 0) {
    return says(literals, found) && says(literals, notFound)
      ? skipped("main starts no search, which another line pays for.")
      : fail({
          mistake: "prints no verdict",
          message: `main prints neither "${found}" nor "${notFound}" after a search.`,
          ...places.main,
        });
  }
  const notes = new Set<string>();
  let doubt: Finding | undefined;
  for (const { maze, outcome, output } of searched) {
    const [right, wrong] = outcome ? [found, notFound] : [notFound, found];
    const seen = {
      maze: mazeText(maze),
      expected: `${right}\n`,
      actual: excerpt(output),
      ...(places.search ?? places.main),
    };
    const when = `With a stand-in for your Maze whose search reports ${outcome ? "an" : "no"} exit, main`;
    // One phrase may hold the other, as "No exit found" holds "exit found".
    if (says(output, wrong) && !(says(right, wrong) && says(output, right))) {
      return fail({ ...seen, mistake: "prints the wrong verdict", message: `${when} prints "${wrong}"` });
    }
    if (says(output, right)) {
      if (!output.split("\n").some((line) => line.trim() === right)) notes.add(right);
    } else if (hasWordsOf(output, right)) {
      doubt ??= review(
        `${when} prints the words of "${right}" in another order or with others between.`,
        seen,
      );
    } else
      return fail({
        ...seen,
        mistake: "does not print the verdict",
        message: `${when} does not print "${right}"`,
      });
  }
  return (
    doubt ??
    pass(
      [...notes].map((phrase) => ({
        message: `The verdict is not worded exactly "${phrase}"`,
        strict: "verdict-wording",
      })),
    )
  );
}
