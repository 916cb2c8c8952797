import { BAR } from "#grader/model/similarity";
import { WAYS } from "./planting.ts";
import type { Subject } from "./subject.ts";
import { plantedTrials, type Trial, textbookTrials } from "./trials.ts";

/** Prints the copies found and the false flags. True if there is none where all or nobody follows a lecture. */
export async function printFigures(subject: Subject, seed: number): Promise<boolean> {
  const { large, small } = await plantedTrials(subject, seed);
  console.log(`\n${subject.id}: ${subject.solutions.length} solutions`);
  console.table(
    Object.fromEntries(
      WAYS.map((way) => [
        way,
        { "class of 40": outcome(large, way), "class of 3 to 10": outcome(small, way) },
      ]),
    ),
  );
  const classes = {
    "independent, 40": large,
    "independent, 3 to 10": small,
    ...(await textbookTrials(subject, seed)),
  };
  const rows = Object.entries(classes).map(([label, trials]) => {
    const points = trials.flatMap(({ independent }) => independent);
    const highest = points.reduce((most, each) => Math.max(most, each));
    return { label, pairs: points.length, flagged: points.filter((each) => each >= BAR).length, highest };
  });
  console.table(rows);
  return rows.slice(0, -1).every(({ flagged }) => flagged === 0);
}

function outcome(trials: Trial[], wanted: string): string {
  const copies = trials.flatMap(({ planted }) => planted).filter(({ way }) => way === wanted);
  const missed = copies.filter(({ verdict }) => verdict !== "flagged");
  const short = missed.filter(({ isTooShort }) => isTooShort).length;
  const shown = missed.filter(({ verdict }) => verdict === "shared-source").length;
  return `${copies.length - missed.length} of ${copies.length}; missed: ${short} too short, ${shown} shown`;
}
