import { describe, expect, test } from "vitest";
import { KINDS } from "#grader/model/similarity";
import { sourceFile } from "#grader/model/submission";
import {
  builtInStarter,
  compared,
  disguisedCopy,
  pairsIn,
  rewritten,
  SOLUTIONS,
  sourcesIn,
  workOf,
} from "#testing/similar";

const [original, ...rest] = SOLUTIONS;
const others = rest.map((sources, at) => workOf(`other${at}`, sources));
const labels = (works) => works.map(({ label }) => label);

const pairOf = async (a, b, more = others) =>
  (await compared([workOf("a", a), workOf("b", b), ...more])).pairs[0];
const uncommented = (sources) => rewritten(sources, (text) => text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ""));

describe("what stands out", () => {
  test("independent solutions do not", async () => {
    const report = await compared([workOf("a", original), ...others]);
    expect(report.counts).toEqual({ flagged: 0, "shared-source": 0, ordinary: 10 });
  });

  test("a copy with other names and no comments does, even in a class of two", async () => {
    const pair = [workOf("a", original), workOf("b", disguisedCopy("2"))];
    expect(pairsIn(await compared(pair))).toEqual(["a b"]);
    expect(pairsIn(await compared([...others, ...pair]))).toEqual(["a b"]);
  });

  test("identical submissions have a similarity of 1, whatever their encoding and line ends", async () => {
    const text = rewritten(original, (text) => text.replace("Forest:", "Forêt:"));
    const utf16 = text.map(({ name, text }) =>
      sourceFile(name, name, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")),
    );
    const report = await compared([workOf("a", text), workOf("b", utf16), ...others]);
    expect(report.rows[0]).toEqual(["a", "b", 1]);
  });

  test("three disguised copies are a ring, and do not pass their code off as common", async () => {
    const report = await compared([
      workOf("a", original),
      workOf("b", disguisedCopy("2")),
      workOf("c", disguisedCopy("3")),
      ...others,
    ]);
    expect(report.rings.map(labels)).toEqual([["a", "b", "c"]]);
    expect(report.counts.flagged).toBe(3);
  });

  describe("in a short C program", () => {
    const program = (text) => [sourceFile("sum.c", "sum.c", Buffer.from(text))];
    const short = (name, [first, second] = ["", ""]) =>
      program(`#include <stdio.h>
${first}
int main(void) {
  int ${name} = 0, next;
  while (scanf("%d", &next) == 1) ${name} += next; ${second}
  printf("%d\\n", ${name});
}`);
    const comments = [
      "// Keeps a running tally so that nothing has to be stored, however many numbers they throw at us",
      "// stops at the first thing that is not a number, which my lab partner says is fine",
    ];
    const classmates = [...Array(20).keys()].map((at) => workOf(`other${at}`, short(`total${at}`)));

    test("the same code alone could be a shared source, and is too short to tell", async () => {
      const report = await compared([workOf("a", short("sum", comments)), ...classmates]);
      expect(report.counts).toEqual({ flagged: 0, "shared-source": 210, ordinary: 0 });
      expect([report.crowds[0].length, report.tooShort.length]).toEqual([21, 21]);
    });

    test("the same comments give a renamed copy away", async () => {
      const copies = [workOf("a", short("sum", comments)), workOf("b", short("all", comments))];
      const report = await compared([...copies, ...classmates]);
      expect(pairsIn(report)).toEqual(["a b"]);
      expect(labels(report.tooShort)).toEqual(labels(classmates));
    });

    test("the same comments around other code do not", async () => {
      const other = program(`${comments.join("\n")}
int add(int sum) { int n; return scanf("%d", &n) > 0 ? add(sum + n) : sum; }
int main() { printf("%d\\n", add(0)); return 0; }`);
      expect((await pairOf(short("sum", comments), other, classmates)).verdict).not.toBe("flagged");
    });
  });

  test("a lecture's search in two programs that differ otherwise does not", async () => {
    const search = (sources) =>
      /void Maze::FindExit.*/s.exec(sources.find(({ name }) => name === "maze.cpp").text)[0];
    const [donor, host] = [sourcesIn("findexit/unseen/correct-narrates-backtracking"), rest[1]];
    const mixed = rewritten(host, (text) => text.replace(search(host), search(donor)));
    expect((await pairOf(donor, mixed, others.slice(2))).verdict).not.toBe("flagged");
  });

  test("a copy does in a class too large for every pair to be weighed, where the rest are all alike", async () => {
    const crowd = [...Array(90).keys()].map((at) => workOf(`other${at}`, rest[0]));
    const report = await compared([workOf("a", original), ...crowd, workOf("b", disguisedCopy("2"))]);
    expect(pairsIn(report)).toEqual(["a b"]);
    expect(report.crowds.map(labels)).toEqual([labels(crowd)]);
    expect(report.rows.length).toBeLessThan((92 * 91) / 2);
  });
});

describe("what earns points", () => {
  test("each kind of evidence, more for what is rarer", async () => {
    const [alone, withThird] = [others, [...others.slice(1), workOf("third", original)]];
    const mistakes = [{ title: "Order", mistake: "went S, E, N, W" }];
    const kindsAmong = async (more) => {
      const works = [..."ab"].map((id) => workOf(id, original)).concat(more.slice(-3));
      const graded = works.map((work) => ({ ...work, mistakes: work.sources === original ? mistakes : [] }));
      return (await compared(graded)).pairs[0].kinds;
    };
    const [rare, common] = [await kindsAmong(alone), await kindsAmong(withThird)];
    for (const kind of KINDS) expect(rare[kind].points, kind).toBeGreaterThan(common[kind].points);
  });

  test("not the course and the due date", async () => {
    const headed = (sources) =>
      rewritten(uncommented(sources), (text) => `// CSCI 3110-002\n// Due: March 18, 2019\n${text}`);
    const pair = await pairOf(headed(original), headed(original));
    expect(pair.kinds.comments).toEqual({ shared: 0, outOf: 0, points: 0 });
    expect(pair.details().rows[0][0].lines[1]).toEqual({ number: 2, text: "// Due: March 18, 2019" });
  });
});

describe("what counts for nothing", () => {
  test.each(["findexit", "creature"])("the untouched starter of %s", async (id) => {
    const starter = await builtInStarter(id);
    const report = await compared([workOf("a", starter), workOf("b", starter), workOf("c", [])], id);
    expect([report.rows, report.counts.ordinary]).toEqual([[["a", "b", 0]], 1]);
    expect(report.notes).toEqual(["No files to compare: c."]);
  });

  test("the instructor's own starter", async () => {
    expect(
      pairsIn(await compared([workOf("a", original), workOf("b", disguisedCopy("2"))], "findexit", original)),
    ).toEqual([]);
  });

  test("Creature's Maze and driver, in a version that the grader does not know", async () => {
    const isCreature = ({ name }) => name.startsWith("creature.");
    const given = sourcesIn("creature/correct/recursive-lambda-heap-grid").filter(
      (file) => !isCreature(file),
    );
    const works = ["dead-ends-stay-starred", "correct-textbook-go-chain"].map((name) =>
      workOf(name, [...sourcesIn(`creature/unseen/${name}`).filter(isCreature), ...given]),
    );
    expect((await compared(works, "creature")).rows[0][2]).toBeLessThan(10);
  });

  test("what most of a class shares, which is shown as a shared source", async () => {
    const alike = [..."abcdef"].map((id) =>
      workOf(
        id,
        rewritten(original, (text) => text.replaceAll("Forest:", id)),
      ),
    );
    const report = await compared([...alike, ...others]);
    expect([report.counts.flagged, report.crowds.map(labels)]).toEqual([0, [[..."abcdef"]]]);
  });

  test("a submission past the limit of size, which is named", async () => {
    const huge = rewritten(original, (text) => text + "int x;\n".repeat(20_000));
    expect((await compared([workOf("a", huge), ...others])).notes).toEqual([
      "Over 200 KB of source, and not compared: a.",
    ]);
  });
});

describe("who is a pair", () => {
  const upload = (submittedAt) => ({ site: "gradescope", submittedAt });

  test("not the members of one Gradescope upload, but each team and its copier", async () => {
    const [early, late] = [upload("2026-03-01T10:00:00Z"), upload("2026-03-01T11:00:00Z")];
    const report = await compared([
      workOf("a", original, early),
      workOf("b", original, early),
      workOf("c", original, late),
    ]);
    expect(pairsIn(report)).toEqual(["a c"]);
    expect(report.notes).toEqual(["Teams on Gradescope, each with one upload: a + b."]);
  });

  test("two whose headers name each other, which the report says", async () => {
    const signed = (names) => rewritten(original, (text) => text.replace("Sample Writer", names));
    const { pairs } = await compared([
      workOf("first-writer", signed("First Writer, discussed with Second Writer")),
      workOf("writer_second", signed("Second Writer, discussed with First Writer")),
    ]);
    expect(pairs).toMatchObject([{ verdict: "flagged", namesEachOther: true }]);
  });

  test("a student and last term's work under the same id, if the files differ at all", async () => {
    const earlier = rewritten(original, (text) => text.replace("Sample Writer", "Former Writer"));
    const { pairs } = await compared([workOf("a", original), workOf("a", earlier, {}, { from: "old" })]);
    expect(pairs).toMatchObject([{ verdict: "flagged", hasSameId: true, isIdentical: true }]);
  });

  test("a student and an earlier solution, but never two earlier ones, or a student and their own", async () => {
    const [canvas, from] = [{ site: "canvas", siteId: "7" }, { from: "old" }];
    const earlier = [
      workOf("x", disguisedCopy("2"), {}, from),
      workOf("again", disguisedCopy("3"), canvas, from),
    ];
    const report = await compared([workOf("a", original, canvas), ...others, ...earlier]);
    expect(pairsIn(report)).toEqual(["a old/x"]);
    expect(report.rows.filter(([a]) => a.startsWith("old/"))).toEqual([]);
  });

  test("not a submission and itself, where the class's own download is given again", async () => {
    const report = await compared([workOf("a", original), workOf("a", original, {}, { from: "download" })]);
    expect([report.rows, report.notes]).toEqual([
      [],
      ["The same id and files as in the class, and compared once: download/a."],
    ]);
  });
});

describe("the listings", () => {
  const linesIn = (pair, side) => pair.details().rows.flatMap((row) => row[side]?.lines ?? []);
  const lineWith = (lines, text) => lines?.find((line) => line.text.includes(text));

  test("put each function beside its copy, wherever that stands, and mark what both have", async () => {
    const reordered = rewritten(disguisedCopy("2"), (text) =>
      text.replace(/(Maze::Maze.*?)(void Maze::Print.*)/s, "$2\n$1"),
    );
    const { rows } = (await pairOf(original, reordered)).details();
    const [left, right] = rows.find(([part]) => lineWith(part?.lines, "*tree++"));
    expect([lineWith(left.lines, "*tree++").mark, lineWith(right.lines, "*tree2++").mark]).toEqual([
      "rare",
      "rare",
    ]);
    expect(lineWith(left.lines, "Plants trees").mark).toBeUndefined();
  });

  test("take only text that was handed out for the starter's, whatever the file's name", async () => {
    const own = sourcesIn("creature/correct/recursive-lambda-heap-grid");
    const starter = await builtInStarter("creature");
    const mazeOf = (files) => files.find(({ name }) => name === "maze.cpp");
    const given = own.map((file) => (file === mazeOf(own) ? mazeOf(starter) : file));
    const [pair] = (await compared([workOf("a", own), workOf("b", given)], "creature")).pairs;
    expect(lineWith(linesIn(pair, 0), "Maze::Maze(")).toMatchObject({
      mark: expect.not.stringMatching("starter"),
    });
    expect(pair.details().rows.map(([, part]) => part?.file)).not.toContain("maze.cpp");
  });
});
