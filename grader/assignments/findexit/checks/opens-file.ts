import { type Finding, fail, pass, skipped } from "#grader/model/finding";
import type { Driver } from "../driver.ts";

export function opensFile({ opened, visits, places, constructorReadsItself }: Driver): Finding {
  if (constructorReadsItself)
    return skipped("The constructor takes no stream alone, which constructor-parameters pays for.");
  const place = places.stream ?? places.main;
  if (!opened)
    return fail({ mistake: "never opens the file", message: "main never opens the maze file.", ...place });
  if (visits.some(({ stream }) => stream === "partly-read")) {
    return fail({
      mistake: "reads from the file first",
      message: "main reads from the file before it hands it to the constructor.",
      ...place,
    });
  }
  if (visits.some(({ stream, fileWasOpen }) => stream === "not-open" && !fileWasOpen)) {
    return fail({
      mistake: "file is not open",
      message: "The file is not open when main hands it to the constructor.",
      ...place,
    });
  }
  return pass();
}
