import fc from "fast-check";
import { expect, test } from "vitest";
import { editions, rewritten, rubricOf, STOCK } from "#testing/creature-editions";
import { IS_THOROUGH } from "#testing/depth";
import { gradeOf } from "#testing/examples";
import { modelEdited } from "#testing/snippets";

/** Mistakes that share no line, with what each costs under the stock edition. */
const FAULTS = {
  marks: ["creature.cpp", "  if (route == NO_ROUTE) maze.markAsVisited(row, col);\n", ""],
  "at-exit": ["creature.cpp", "maze.getExitRow() &&", "maze.getExitRow() ||"],
  "prints-location": [
    "creature.cpp",
    'creature.row << "," << creature.col',
    'creature.col << "," << creature.row',
  ],
  interface: [
    "creature.h",
    "  // A route whose first move is up",
    "private:\n  // A route whose first move is up",
  ],
  memory: ["creature.cpp", "  return explore(maze);", "  *new int = row;\n  return explore(maze);"],
  "no-path": ["creature.cpp", 'NO_ROUTE = "X"', 'NO_ROUTE = "SENSE"'],
};

const lostBy = ({ lines }) =>
  lines
    .flatMap(({ id, verdict }) =>
      /fail|review/.test(verdict) && id !== "edge-cases" ? `${verdict} ${id}` : [],
    )
    .sort();

const drawn = fc.sample(
  fc.tuple(editions, fc.shuffledSubarray(Object.keys(FAULTS), { minLength: 3, maxLength: 3 })),
  {
    seed: 13,
    numRuns: IS_THOROUGH ? 4 : 1,
  },
);

test.each(drawn)(
  "edition %#: a solution that is rewritten to fit loses the same lines",
  async (edition, lines) => {
    const correct = await gradeOf("creature", rewritten(modelEdited("creature"), edition), rubricOf(edition));
    expect([lostBy(correct), correct.lines.flatMap(({ notes }) => notes), correct.fit]).toEqual([
      [],
      [],
      undefined,
    ]);

    const faulty = modelEdited("creature", ...lines.map((line) => FAULTS[line]));
    const lost = lostBy(await gradeOf("creature", rewritten(faulty, edition), rubricOf(edition)));
    expect(lost).toEqual(lines.map((line) => `fail ${line}`).sort());
    if (IS_THOROUGH) expect(lost).toEqual(lostBy(await gradeOf("creature", faulty)));
  },
);

const CAVE = {
  ...STOCK,
  names: { ...STOCK.names, Creature: "Robot", solve: "escape" },
  symbols: { ...STOCK.symbols, wall: "#", open: "." },
};

test.runIf(IS_THOROUGH)(
  "work for the stock handout is told apart, and so is work for another edition",
  async () => {
    const stale = await gradeOf("creature", modelEdited("creature"), rubricOf(CAVE));
    expect(stale.fit).toMatchObject({ settings: { "symbols.open": '" "' }, isStock: true });
    expect((await gradeOf("creature", rewritten(modelEdited("creature"), CAVE))).fit).toEqual({
      settings: {
        header: "(one with string Robot::escape(Maze&) and string Robot::goNorth(Maze&))",
        "symbols.open": '"."',
      },
      isStock: false,
    });
    const pinned = await gradeOf(
      "creature",
      modelEdited("creature"),
      "settings: { order: NESW, noRoute: none }",
    );
    expect(pinned.fit.settings).toEqual({ order: "WENS", noRoute: '"X"' });
  },
);
