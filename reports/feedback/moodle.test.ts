import { expect, test } from "vitest";
import { inFolder } from "#testing/downloads";
import { Moodle } from "#testing/sites/moodle";
import { exported, graded, ownersIn, work } from "#testing/sites/round-trip";

function individuals(): Moodle {
  return new Moodle([
    {
      id: 1,
      first: "Under_score",
      last: "O'Neil",
      attempts: [work("old", "right"), work("one")],
      comment: '<p>Très "bien",\nmerci</p>',
    },
    { id: 2, first: "Same", last: "Name", attempts: [work("two", "right")] },
    { id: 3, first: "Same", last: "Name", attempts: [work("three", "waits")], comment: "See me" },
    { id: 4, first: "Is", last: "Locked", attempts: [work("four")], isLocked: true },
    { id: 5, first: "No", last: "Work", comment: "Excused?" },
  ]);
}

function teams(): Moodle {
  const [red, blue, rest] = [
    { id: 1, name: "Team Red" },
    { id: 2, name: "Blue_Jays" },
    { name: "Default group" },
  ];
  return new Moodle([
    { id: 1, first: "Blue", last: "One", group: blue, attempts: [work("blue", "right")] },
    { id: 2, first: "Red", last: "One", group: red, attempts: [work("red")] },
    { id: 3, first: "Red", last: "Two", group: red },
    { id: 4, first: "No", last: "Team", group: rest, attempts: [work("rest")] },
    { id: 5, first: "No", last: "Work", group: { id: 3, name: "Green" } },
  ]);
}

const owners = (site: Moodle) => site.accounts.map(({ received }) => ownersIn(received).join());

test.each([false, true])(
  "scores, comments and pages arrive in the printed order; blind: %s",
  async (isBlind) => {
    const site = Object.assign(individuals(), { isBlind });
    const { upload, zip, printed } = await exported(await graded(site.download()), {
      gradebook: site.exportGradebook(),
      feedback: true,
    });
    expect(printed).toMatch(
      /1\. .*book-upload.csv.*second import needs a fresh export.\n {2}2\. .*feedback.zip/,
    );
    expect(printed).toMatch(/: 2 scores.*locked[^\n]*\n[^\n]*Participant 4/s);
    site.importGradebook(upload);
    expect(site.uploadFeedback(zip)).toEqual([]);
    expect(site.all("score")).toEqual({ 1: 90, 2: 100 });
    expect(site.all("comment")).toEqual({
      1: expect.stringMatching(
        /^<p>Très "bien",\nmerci<\/p>\s+<p>Grading summary: 90 \/ 100\. .*\(-10\): went S, E/,
      ),
      2: expect.stringContaining("100 / 100"),
      3: "See me",
      5: "Excused?",
    });
    expect(owners(site)).toEqual(["one", "two", "", "four", ""]);
  },
);

test("a second round replaces the summary, and scores alone leave the comments as they are", async () => {
  const site = individuals();
  const round = async (feedback: boolean) => {
    const { upload } = await exported(await graded(site.download()), {
      gradebook: site.exportGradebook(),
      feedback,
    });
    site.importGradebook(upload);
  };
  await round(true);
  site.account(1).attempts.push(work("one", "right"));
  site.account(1).comment += "<p>Added later</p>";
  await round(true);
  const { comment, score } = site.account(1);
  expect(score).toBe(100);
  expect(comment).toMatch(/merci<\/p><p>Added later<\/p>\s+<p>Grading summary: 100 \/ 100\. \[\w+\]<\/p>$/);
  await round(false);
  expect(site.account(1).comment).toBe(comment);
});

test.each([false, true])("every member of a team gets its score and its page; blind: %s", async (isBlind) => {
  const site = Object.assign(teams(), { isBlind });
  const { upload, zip, printed } = await exported(await graded(site.download()), {
    gradebook: site.exportGradebook(),
    feedback: true,
  });
  site.importGradebook(upload);
  expect(site.uploadFeedback(zip)).toEqual([]);
  expect(site.all("score")).toEqual({ 1: 100, 2: 90, 3: 90, 4: 90 });
  expect(owners(site)).toEqual(["blue", "red", "red", "", ""]);
  expect(printed).toMatch(/cannot deliver.*\n {2}Default group: /);
});

test.each([
  ["individuals", individuals, ["one", "two", "", "four", ""]],
  ["teams", teams, ["blue", "red", "red", "", ""]],
])("%s get their pages without the worksheet", async (_, course, expected) => {
  const site = course();
  const { zip } = await exported(await graded(site.download()), { feedback: true });
  expect(site.uploadFeedback(zip)).toEqual([]);
  expect(owners(site)).toEqual(expected);
});

test.each([
  ["is delivered among individuals", individuals, "No Work", "emailed"],
  ["is held back among teams, where its number is a group's", teams, "Red Two", ""],
])("a folder that was added by name %s", async (_, course, name, expected) => {
  const site = course();
  const results = await graded(site.download(), inFolder(name, work("emailed")));
  site.uploadFeedback((await exported(results, { gradebook: site.exportGradebook(), feedback: true })).zip);
  expect(owners(site)[4]).toBe(expected);
});

test("teams get no score from a worksheet without groups", async () => {
  const { upload, printed } = await exported(await graded(teams().download()), {
    gradebook: individuals().exportGradebook(),
    feedback: true,
  });
  expect(String(upload).trim().split("\n")).toHaveLength(1);
  expect(printed).toContain("Team Red_1 has the id of Under_score O'Neil (Participant 1), but another name");
});
