import { join } from "node:path";
import { expect, test } from "vitest";
import { openDownload } from "#grader/intake/download";
import { gradeInto } from "#grader/workflows/grade-into";
import { edited, fixture } from "#testing/files";
import { classWith, folderWith } from "#testing/folders";
import { addressOf } from "./revision.ts";
import { ReviewSession } from "./session.ts";

test("an accepted repair is judged on every other line, and compiles stays lost", async () => {
  const work = fixture("findexit/class/wrong-order");
  const submissions = classWith({ broken: edited(work, "maze.cpp", "::FindExit", "::FindExit oops") });
  const [out, rubric] = [folderWith(), join(folderWith({ "r.yaml": "generatedMazes: 0" }), "r.yaml")];
  await gradeInto(submissions, (await openDownload(submissions)).entries, { out, rubric });
  const session = new ReviewSession(out, "ta");
  const files = [{ name: "maze.cpp", base64: work["maze.cpp"].toString("base64") }];
  const address = addressOf((await session.results()).students);
  await session.apply({ kind: "repair", keep: ["maze.h", "proj5.cpp"], files, ...address });
  expect((await session.results()).students).toMatchObject([{ score: 65, open: 0, repair: { by: "ta" } }]);
});
