import { expect } from "vitest";
import { lineOf, testExamples } from "#testing/examples";
import { outputOf } from "#testing/reproduce";

/** The calls of the student's own program, from a line of logging that owes nothing to the probe. */
async function callsOf(evidence, files) {
  const log =
    '$& static int logged; if (logged++ < 500) fprintf(stderr, "call %d,%d\\n", $1, $2); else _Exit(0);';
  const code = String(files["maze.cpp"]).replace(/::FindExit\(int (\w+), int (\w+),[^{]*\{/, log);
  const lines = await outputOf(evidence, {
    ...files,
    "maze.cpp": `#include <cstdio>\n#include <cstdlib>\n${code}`,
  });
  return lines.flatMap((line) => /call (\S+)/.exec(line)?.[1] ?? []);
}

async function expectTrueReplay(evidence, files) {
  const { actual, cut } = evidence.replay;
  const shown = actual.flatMap(({ says }) => /^Moves to (\d+,\d+)/.exec(says)?.[1] ?? []);
  const real = await callsOf(evidence, files);
  expect(shown.length).toBeGreaterThan(1);
  expect(shown).toEqual(real.slice(0, shown.length));
  // Only calls that do nothing after the exit are left out.
  if (!cut && !evidence.maze.includes("E")) expect(shown).toHaveLength(real.length);
}

testExamples("findexit", [
  {
    name: "with two mistakes, each line's replay is true and shows its own",
    from: "class/order-and-past-exit",
    fails: ["order", "termination"],
    async verify(grade, files) {
      const [order, termination] = ["order", "termination"].map((id) => lineOf(grade, id).evidence[0]);
      for (const evidence of [order, termination]) {
        await expectTrueReplay(evidence, files);
        expect(evidence.actual).not.toBe(evidence.expected);
        expect(evidence.pictures.actual.rows).not.toEqual(evidence.pictures.expected.rows);
      }
      const entered = (frames) => frames.filter(({ marks }) => marks.length > 0).map(({ at }) => at);
      const [right, own] = [termination.replay.expected, termination.replay.actual].map(entered);
      expect(own.slice(0, right.length)).toEqual(right);
      expect(termination.message).toContain("The replay shows what is wrong under order too.");
      expect(order.message).not.toContain("too.");
    },
  },
  {
    name: "an endless search is replayed as far as it is shown, and the cut is told",
    from: "class/never-marks",
    fails: ["visited", "crash"],
    says: { crash: "recurs" },
    async verify(grade, files) {
      const [evidence] = lineOf(grade, "visited").evidence;
      await expectTrueReplay(evidence, files);
      expect(evidence.replay.cut).toContain("does not come to an end");
    },
  },
  {
    name: "a fault that no output shows says so beside its commands",
    from: "class/looks-ahead",
    fails: ["look-ahead"],
    async verify(grade, files) {
      const [evidence] = lineOf(grade, "look-ahead").evidence;
      await expectTrueReplay(evidence, files);
      expect(evidence.reproduce).toContain("The output does not show this fault");
    },
  },
  {
    name: "the commands for a mended copy say to mend it first",
    from: "class/wrong-order",
    fails: ["compiles", "order"],
    edits: [["proj5.cpp", "int main", "void main"]],
    verify: (grade) =>
      expect(lineOf(grade, "order").evidence[0].reproduce).toMatch(/^# First make the changes/),
  },
  {
    name: "a search is drawn on a maze that the constructor reads rightly",
    from: "misjudged/replay-drawn-on-a-misread-maze",
    fails: ["constructor-builds-maze", "print-placement"],
    verify(grade) {
      const [{ maze, replay }] = lineOf(grade, "print-placement").evidence;
      expect(maze).toMatch(/^2 2/);
      expect(replay.actual[replay.partsAt].says).toContain("a visited cell: prints");
    },
  },
  {
    name: "the searches do not part at a test of the bounds",
    fails: ["termination"],
    edits: [
      ["maze.cpp", "if (!found)", "if (true)"],
      ["maze.cpp", "FindExit(row - 1,", "if (row > 1) FindExit(row - 1,"],
    ],
    verify(grade) {
      const [{ replay }] = lineOf(grade, "termination").evidence;
      expect(replay.actual[1].says).toBe("Makes no call on 0,1, a wall.");
      expect(replay.actual[replay.partsAt].says).toContain("an open cell");
    },
  },
]);
