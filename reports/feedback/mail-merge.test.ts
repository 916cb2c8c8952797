import { expect, test } from "vitest";
import { downloadOf } from "#testing/downloads";
import { Blackboard } from "#testing/sites/blackboard";
import { recordsOf } from "#testing/sites/course-site";
import { exported, graded, ownersIn, work } from "#testing/sites/round-trip";

function listIn(zip) {
  return recordsOf(zip["mail-merge.csv"]).map(({ address, name, score, file }) => [
    address,
    name,
    score,
    ...ownersIn({ file: zip[file] }),
  ]);
}

test("plain folders get a page each, and addresses from the gradebook", async () => {
  const students = {
    "=Zoë": work("zoe"),
    Ann: work("upper", "right"),
    ann: work("lower"),
    "Bo Park": work("bo"),
    late: work("late", "waits"),
  };
  const gradebook = "Username,Last Name,First Name,Email,Project 5 |1\nbp,Park,Bo,bo@example.edu,\n";
  const { zip, printed } = await exported(await graded(await downloadOf("folders", students)), {
    gradebook,
    feedback: true,
  });
  expect(listIn(zip)).toEqual([
    ["", "'=Zoë", "90", "zoe"],
    ["", "Ann", "100", "upper"],
    ["bo@example.edu", "Bo Park", "90", "bo"],
    ["", "ann", "90", "lower"],
  ]);
  expect(new Set(Object.keys(zip).map((path) => path.toLowerCase())).size).toBe(5);
  expect(printed).toContain("Fill in the 3 addresses");
});

test("a Gradescope export has its own addresses", async () => {
  const { zip } = await exported(await graded(await downloadOf("Gradescope", { one: work("one") })), {
    feedback: true,
  });
  expect(listIn(zip)).toEqual([["one@example.edu", "one", "90", "one"]]);
});

test.each([
  ["Score", 50],
  ["Percentage", undefined],
  ["Percentage", 50],
] as const)(
  "Blackboard's %s column gets 45 of 50 points and a summary, with --out-of %s",
  async (display, outOf) => {
    const site = new Blackboard([
      {
        id: 1,
        first: "Élève",
        last: "Twice",
        attempts: [work("old", "right"), work("one")],
        comment: "Très bien",
      },
      { id: 2, first: "Still", last: "Waiting", attempts: [work("two", "waits")], comment: "See me" },
    ]);
    site.display = display;
    const gradebook = site.exportGradebook();
    site.account(1).otherScore = 7;
    const { upload, zip, printed } = await exported(await graded(site.download()), {
      gradebook,
      outOf,
      feedback: true,
    });
    site.importGradebook(upload);
    expect([site.all("score"), site.all("otherScore")]).toEqual([{ 1: 45 }, { 1: 7 }]);
    expect(site.all("comment")).toEqual({
      1: expect.stringMatching(/^Très bien\s+Grading summary: 90 \/ 100/),
      2: "See me",
    });
    expect(listIn(zip)).toEqual([["", "Élève Twice", "90", "one"]]);
    expect(printed).not.toContain("add --out-of");
  },
);
