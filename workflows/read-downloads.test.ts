import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { loadCourse } from "#grader/course/course";
import { Grader } from "#grader/grader";
import { openDownload } from "#grader/intake/download";
import { downloadOf, FORMATS, zipOf } from "#testing/downloads";
import { fixture } from "#testing/files";
import { folderWith } from "#testing/folders";
import { mapInJobs } from "./jobs.ts";
import { readWork } from "./read-downloads.ts";

const CLASS = { blank: fixture("findexit/class/empty-files"), south: fixture("findexit/class/wrong-order") };

let grader: Grader;
beforeAll(async () => {
  const rubric = join(folderWith({ "rubric.yaml": "generatedMazes: 0" }), "rubric.yaml");
  grader = new Grader(await loadCourse({ assignment: "findexit", rubric }));
});
afterAll(() => grader.close());

test.each(FORMATS)("a class downloaded as %s gets the same scores", async (format) => {
  const folder = folderWith({ "download.zip": await zipOf(await downloadOf(format, CLASS)) });
  const download = await openDownload(join(folder, "download.zip"), {});
  const grades = await mapInJobs(download.entries, async (entry) =>
    grader.grade(await readWork(grader.course.assignment, entry)),
  ).finally(download.close);
  expect(grades.map(({ id, score }) => [/blank|south/.exec(id)?.[0], score])).toEqual([
    ["blank", 0],
    ["south", 90],
  ]);
});
