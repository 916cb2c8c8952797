import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { inFolder, tarGzOf, zipOf } from "#testing/downloads";
import { Canvas } from "#testing/sites/canvas";
import { exported, graded, ownersIn, unzipped, work } from "#testing/sites/round-trip";

async function course(): Promise<Canvas> {
  return new Canvas([
    { id: 1, first: "No", last: "Work" },
    { id: 4101, first: "In", last: "Team", group: { name: "Team_1" }, attempts: [work("team")] },
    {
      id: 4102,
      first: "Zoë",
      last: "O'Neil-Ñu",
      sections: ["A", "B"],
      attempts: [work("old", "right"), work("twice")],
    },
    {
      id: 4103,
      first: "Zip_2",
      last: "Link",
      attempts: [{ "my_5_link.zip": await zipOf(inFolder("p5", work("zip"))) }],
    },
    { id: 4104, first: "Still", last: "Waiting", attempts: [work("waiting", "waits")] },
    { id: 4105, first: "Only", last: "Document", attempts: [{ "code.pdf": "" }] },
    {
      id: 4106,
      first: "小明",
      last: "王",
      attempts: [{ "5_work.tar.gz": await tarGzOf(work("tar", "right")) }],
    },
  ]);
}

test("the upload sets the scores, and undoes nothing that was graded since the export", async () => {
  const site = await course();
  const gradebook = site.exportGradebook();
  Object.assign(site.account(4102), { otherScore: 7 });
  Object.assign(site.account(4104), { score: 55 });
  const saved = `Grades\n\n${gradebook.replace(/"[^"]*"|,/g, (each) => (each === "," ? "\t" : each))}`;
  const { upload, printed } = await exported(await graded(site.download()), { gradebook: saved });
  site.importGradebook(upload);
  expect(site.all("score")).toEqual({ 4101: 90, 4102: 90, 4103: 90, 4104: 55, 4105: 100, 4106: 100 });
  expect(site.all("otherScore")).toEqual({ 4102: 7 });
  expect(String(upload).match(/,4102,/g)).toHaveLength(1);
  expect(printed).toMatch(/Taken for a group.*\n {2}team_1: Team, In \(4101\)/);
});

test.each([false, true])(
  "each student gets a file of the kind that they sent; anonymous: %s",
  async (isAnonymous) => {
    const site = Object.assign(await course(), { isAnonymous });
    const { zip, printed } = await exported(await graded(site.download()), { feedback: true });
    expect(site.uploadFeedback(zip)).toEqual([]);
    const received = site.all("received");
    expect(Object.values(received).map(Object.keys)).toEqual([
      [],
      ["maze.cpp"],
      ["maze-1.cpp"],
      ["my_5_link.zip"],
      [],
      [],
      ["5_work.tar.gz"],
    ]);
    expect(ownersIn(received[4101])).toEqual(["team"]);
    expect(ownersIn(received[4102])).toEqual(["twice"]);
    expect(String(received[4102]["maze-1.cpp"])).toMatch(
      /^\/\/> FindExit: 90 \/ 100\n.*Went south before east.*OX\n.*\nint steps;\n$/s,
    );
    const inZip = await unzipped(received[4103]["my_5_link.zip"]);
    expect([Object.keys(inZip), ownersIn(inZip)]).toEqual([["report.html"], ["zip"]]);
    expect(String(gunzipSync(received[4106]["5_work.tar.gz"]))).toMatch(/^report\.html.*by-tar/s);
    expect(printed).toMatch(
      /waits for a TA.*\n {2}\S+\n\n.*cannot deliver.*\n.*rename the feedback to code.pdf\n/,
    );
  },
);

test("feedback on a resubmission goes to the new attachments, and on an extension to the old ones", async () => {
  const site = await course();
  const first = site.download();
  site.handIn(4103, work("again"));
  const extension = {
    ...inFolder("team_1_4101", { ...work("team"), "maze.cpp": `${work("team")["maze.cpp"]}int extended;\n` }),
    ...inFolder("emailed", work("emailed")),
  };
  const { zip, printed } = await exported(await graded(first, site.download(), extension), {
    feedback: true,
  });
  expect(site.uploadFeedback(zip)).toEqual([]);
  expect(Object.keys(site.account(4103).received)).toEqual(["maze.cpp"]);
  expect([4101, 4103].map((id) => ownersIn(site.account(id).received))).toEqual([["team"], ["again"]]);
  expect(String(site.account(4101).received["maze.cpp"])).toContain("int extended;");
  expect(printed).toContain("emailed: not from the Canvas download");
});

test("an anonymous download cannot fill a gradebook, even where its ids are all digits", async () => {
  const results = await graded({ "anon_4101_90001_maze.cpp": "" });
  await expect(exported(results, { gradebook: (await course()).exportGradebook() })).rejects.toThrow(
    /was anonymous.*grade move --likely/,
  );
});

test("results without attachment ids say how to get them", async () => {
  const results = await graded((await course()).download());
  for (const grade of results.students) grade.attachments = undefined;
  const { zip, printed } = await exported(results, { feedback: true });
  expect(zip).toEqual({});
  expect(printed).toContain("grade the download again");
  expect(printed).not.toContain("Re-Upload");
});

describe.each([
  ["sources", async () => work("pair")],
  ["a zip", async () => ({ "p5.zip": await zipOf(work("pair")) })],
])("a group that is graded individually, with %s,", (_, upload) => {
  async function returned(change: object) {
    const group = { name: "Pair" };
    const site = new Canvas([
      { id: 4101, first: "First", last: "Member", group, attempts: [await upload()] },
      { id: 4102, first: "Second", last: "Member", group },
    ]);
    site.gradesIndividually = true;
    const results = await graded(site.download());
    Object.assign(results.students[1], change);
    const { zip, printed } = await exported(results, { feedback: true });
    expect(site.uploadFeedback(zip)).toEqual([]);
    return { zip, printed, counts: site.accounts.map(({ received }) => Object.keys(received).length) };
  }

  test("gets one file where the members' feedback is the same", async () => {
    const { zip, printed, counts } = await returned({});
    expect([Object.keys(zip).length, counts]).toEqual([1, [1, 1]]);
    expect(printed).toContain("feedback on 2 of 2");
  });

  test.each([{ score: 70 }, { unjudged: true }])("gets nothing where one member has %j", async (change) => {
    const { printed, counts } = await returned(change);
    expect(counts).toEqual([0, 0]);
    expect(printed).toContain("memberfirst_4101: Canvas would post it to the whole group");
  });
});
