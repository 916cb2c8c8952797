import { Baseline } from "./baseline.ts";
import { isHeldOut } from "./corpus.ts";
import { WAYS, WHOLE_COPIES } from "./planting.ts";
import type { Member, Subject } from "./subject.ts";
import { type Planted, plantedTrials, type Trial, textbookTrials } from "./trials.ts";

const BAR = 0.95;

/** Prints recall and false flags beside the baseline's. True if they meet the bar. */
export async function printFigures(subject: Subject, seed: number): Promise<boolean> {
  const { large, small } = await plantedTrials(subject, seed);
  const baseline = await Baseline.ignoring(subject.starterFiles);
  const scoresOf = (members: Member[]): Promise<number[]> =>
    inTurn(pairsOf(members), ([a, b]) => baseline.similarity(a, b));
  // Dolos flags nothing by itself. It gets the lowest cut-off that hindsight allows.
  const cutOff = Math.max(...(await scoresOf(subject.solutions)));
  const plantedIn = (trials: Trial[], ways: string[]): Planted[] =>
    trials.flatMap(({ planted }) => planted).filter(({ way }) => ways.includes(way));
  const whole = Object.keys(WHOLE_COPIES);

  console.log(
    `\n${subject.name}: ${subject.solutions.length} solutions, ${subject.solutions.filter(isHeldOut).length} held out. Dolos flags above ${percent(cutOff)}.`,
  );
  const recall: Record<string, object> = {};
  for (const [label, ways] of [
    ...WAYS.map((way) => [way, [way]] as const),
    ["whole copies", whole] as const,
  ]) {
    const planted = plantedIn(large, [...ways]);
    const scores = await inTurn(planted, ({ original, copy }) => baseline.similarity(original, copy));
    recall[label] = {
      "class of 40": share(planted.map(({ isFlagged }) => isFlagged)),
      "class of 3 to 10": share(plantedIn(small, [...ways]).map(({ isFlagged }) => isFlagged)),
      "held out, both": share(
        plantedIn([...large, ...small], [...ways])
          .filter(({ original }) => isHeldOut(original))
          .map(({ isFlagged }) => isFlagged),
      ),
      Dolos: share(scores.map((score) => score > cutOff)),
    };
  }
  console.table(recall);

  const [known, unknown] = [
    await textbookTrials(subject, seed, "known"),
    await textbookTrials(subject, seed, "unknown"),
  ];
  const promised = {
    "mixed, 40": large,
    "mixed, 3 to 10": small,
    "textbook, 40 and 120": known.large,
    "textbook, 3 to 10": known.small,
  };
  const rows: Record<string, object> = {};
  for (const [label, trials] of Object.entries({
    ...promised,
    "unknown textbook, 40 and 120": unknown.large,
    "unknown textbook, 3 to 10": unknown.small,
  })) {
    const flags = trials.flatMap(({ falseFlags }) => falseFlags);
    const scores = label.startsWith("textbook")
      ? (await inTurn(trials, ({ members }) => scoresOf(members))).flat()
      : [];
    rows[label] = {
      classes: trials.length,
      pairs: trials.reduce((sum, { members }) => sum + pairsOf(members).length, 0),
      "false flags": flags.length,
      "in classes": trials.filter(({ falseFlags }) => falseFlags.length > 0).length,
      highest: percent(Math.max(...trials.map(({ highest }) => highest))),
      Dolos: scores.length > 0 ? scores.filter((score) => score > cutOff).length : "",
    };
    if (label in promised)
      for (const pair of new Set(flags.map(([a, b]) => `${a.name} and ${b.name}`)))
        console.log(`False flag: ${pair}`);
  }
  console.table(rows);
  const isRecalled = (trials: Trial[]): boolean =>
    plantedIn(trials, whole).filter(({ isFlagged }) => isFlagged).length >=
    BAR * plantedIn(trials, whole).length;
  return (
    [large, small].every(isRecalled) &&
    Object.values(promised)
      .flat()
      .every(({ falseFlags }) => falseFlags.length === 0)
  );
}

function pairsOf(members: Member[]): [Member, Member][] {
  return members.flatMap((a, at) => members.slice(0, at).map((b): [Member, Member] => [a, b]));
}

async function inTurn<Item, Value>(items: Item[], work: (item: Item) => Promise<Value>): Promise<Value[]> {
  const values: Value[] = [];
  for (const item of items) values.push(await work(item));
  return values;
}

function share(outcomes: boolean[]): string {
  const hits = outcomes.filter(Boolean).length;
  return `${hits}/${outcomes.length} ${percent(hits / outcomes.length)}`;
}

function percent(value: number): string {
  return `${(100 * value).toFixed(1)}%`;
}
