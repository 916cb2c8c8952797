import { expect, test } from "vitest";
import { Brightspace } from "#testing/sites/brightspace";
import { exported, graded, ownersIn, work } from "#testing/sites/round-trip";

test.each([false, true])("scores and pages reach their students; flat download: %s", async (isFlat) => {
  const site = new Brightspace([
    {
      id: 1,
      first: "Anne-Marie - Jr.",
      last: "Süß",
      attempts: [work("old", "right"), { "maze.cpp": work("one")["maze.cpp"] }],
    },
    { id: 2, first: "Same", last: "Name", attempts: [work("two")] },
    { id: 3, first: "Same", last: "Name", attempts: [work("three", "right")] },
    { id: 4, first: "Still", last: "Waiting", attempts: [work("four", "waits")] },
  ]);
  site.isFlat = isFlat;
  const gradebook = site.exportGradebook();
  site.account(1).otherScore = 7;
  const { upload, zip, printed } = await exported(await graded(site.download()), {
    gradebook,
    feedback: true,
  });
  site.importGradebook(upload);
  expect([site.all("score"), site.all("otherScore")]).toEqual([{ 1: 90 }, { 1: 7 }]);
  expect(site.uploadFeedback(zip)).toEqual([]);
  expect(site.accounts.map(({ received }) => ownersIn(received).join())).toEqual(["one", "two", "three", ""]);
  expect(Object.keys(zip)[0]).toContain("Dec 6");
  expect(printed).toMatch(/1\. .*Import.*2\. .*Add Feedback Files.*3\. Publish/s);
});
