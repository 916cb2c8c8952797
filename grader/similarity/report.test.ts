import { describe, expect, test } from "vitest";
import { sourceFile } from "#grader/model/submission";
import {
  builtInStarter,
  compared,
  disguisedCopy,
  flaggedIn,
  rewritten,
  SOLUTIONS,
  sourcesIn,
  workOf,
} from "#testing/similar";

const [original, ...rest] = SOLUTIONS;
const others = rest.map((sources, at) => workOf(`other${at}`, sources));
const labels = (works) => works.map(({ label }) => label);

describe("what stands out", () => {
  test("independent solutions do not", async () => {
    const report = await compared([workOf("a", original), ...others]);
    expect([report.flaggedCount, report.rows.length]).toEqual([0, 10]);
    expect(report.spread.highestOrdinary).toBeLessThan(40);
  });

  test("a copy with other names and no comments does, even in a class of two", async () => {
    const pair = [workOf("a", original), workOf("b", disguisedCopy("2"))];
    expect(flaggedIn(await compared(pair))).toEqual(["a b code"]);
    expect((await compared([...others, ...pair])).rows[0]).toEqual(["a", "b", 99]);
  });

  test("identical submissions are 100%, whatever their encoding and line ends, and however many", async () => {
    const text = rewritten(original, (text) => text.replace("Forest:", "Forêt:"));
    const utf16 = text.map(({ name, text }) =>
      sourceFile(name, name, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")),
    );
    const report = await compared([..."abcde"].map((id) => workOf(id, text)).concat(workOf("f", utf16)));
    expect(report.rows.map(([, , percent]) => percent)).toEqual(Array(15).fill(100));
    expect(report.rings.map(labels)).toEqual([[..."abcdef"]]);
  });

  test("three disguised copies are a ring, and do not pass their code off as common", async () => {
    const report = await compared([
      workOf("a", original),
      workOf("b", disguisedCopy("2")),
      workOf("c", disguisedCopy("3")),
      ...others,
    ]);
    expect(report.rings.map(labels)).toEqual([["a", "b", "c"]]);
    expect(report.flaggedCount).toBe(3);
  });

  test("a textbook solution is too short to tell, until its comments give a copy away", async () => {
    const textbook = sourcesIn("findexit/unseen/correct-guard-at-top");
    const renamed = rewritten(textbook, (text) => text.replace(/\b(inFile|found|game)\b(?! game)/g, "$1_"));
    const bare = rewritten(renamed, (text) => text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, ""));
    const report = await compared([workOf("a", textbook), workOf("b", bare), ...others]);
    expect([report.flaggedCount, labels(report.tooShort)]).toEqual([0, ["a", "b"]]);
    expect(flaggedIn(await compared([workOf("a", textbook), workOf("b", renamed), ...others]))).toEqual([
      "a b wording",
    ]);
  });

  test("a copied search does, inside the copier's own program", async () => {
    const search = (sources) =>
      /void Maze::FindExit.*/s.exec(sources.find(({ name }) => name === "maze.cpp").text)[0];
    const [donor, host] = [sourcesIn("findexit/unseen/correct-narrates-backtracking"), rest[1]];
    const mixed = rewritten(host, (text) => text.replace(search(host), search(donor)));
    expect(flaggedIn(await compared([workOf("a", donor), workOf("b", mixed), ...others.slice(2)]))).toEqual([
      "a b search",
    ]);
  });
});

describe("what counts for nothing", () => {
  test.each(["findexit", "creature"])("the untouched starter of %s", async (id) => {
    const starter = await builtInStarter(id);
    const report = await compared([workOf("a", starter), workOf("b", starter), workOf("c", [])], id);
    expect([report.rows, report.flaggedCount]).toEqual([[["a", "b", 0]], 0]);
    expect(report.notes).toEqual(["No files to compare: c."]);
  });

  test("the instructor's own starter", async () => {
    expect(
      flaggedIn(
        await compared([workOf("a", original), workOf("b", disguisedCopy("2"))], "findexit", original),
      ),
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

  test("what most of a class shares, which the report then says", async () => {
    const alike = [..."abcdef"].map((id) =>
      workOf(
        id,
        rewritten(original, (text) => text.replaceAll("Forest:", id)),
      ),
    );
    const report = await compared([...alike, ...others]);
    expect([report.flaggedCount, report.crowds.map(labels)]).toEqual([0, [[..."abcdef"]]]);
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
    expect(flaggedIn(report)).toEqual(["a c identical"]);
    expect(report.notes).toEqual(["Taken as teams, each with one work: a + b."]);
  });

  test("not two who both name both, but two of whom one is not named", async () => {
    const signed = (names) => rewritten(original, (text) => text.replace("Sample Writer", names));
    const pair = (names) => [workOf("first-writer", signed(names)), workOf("writer_second", signed(names))];
    expect((await compared(pair("First Writer and Second Writer"))).flaggedCount).toBe(0);
    expect((await compared(pair("First Writer"))).flaggedCount).toBe(1);
  });

  test("a student and an earlier solution, but never two earlier ones, or a student and their own", async () => {
    const [canvas, from] = [{ site: "canvas", siteId: "7" }, { from: "old" }];
    const earlier = [
      workOf("x", disguisedCopy("2"), {}, from),
      workOf("again", disguisedCopy("3"), canvas, from),
    ];
    const report = await compared([workOf("a", original, canvas), ...others, ...earlier]);
    expect(flaggedIn(report)).toEqual(["a old/x code"]);
    expect(report.rows.filter(([a]) => a.startsWith("old/"))).toEqual([]);
  });

  test("not a submission and itself, where the class's own download is given again", async () => {
    const report = await compared([workOf("a", original), workOf("a", original, {}, { from: "download" })]);
    expect([report.rows, report.notes]).toEqual([[], ["In the class too, and compared once: download/a."]]);
  });
});

test("the listings number each match alike on both sides, and mark the starter", async () => {
  const [pair] = (await compared([workOf("a", original), workOf("b", disguisedCopy("2"))])).pairs;
  const [left, right] = pair
    .sides()
    .map((side) => (text) => side.flatMap(({ lines }) => lines).find((line) => line.text.includes(text)));
  expect(left("*tree++")).toMatchObject({ kind: "rare", match: right("*tree2++").match });
  expect(left("*tree++").match).not.toBe(left("ifstream story").match);
  expect(left("char maze[10][10]").kind).toBe("starter");
});
