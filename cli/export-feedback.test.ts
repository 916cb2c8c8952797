import { appendFileSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { grade } from "#testing/cli";
import { filesInZip, folderWith, zipOf } from "#testing/downloads";
import { Canvas } from "#testing/sites/canvas";
import { graded, work } from "#testing/sites/round-trip";

test("exports with nothing but Node, again for one student, and never over a zip that was changed", async () => {
  const site = new Canvas([
    { id: 1, first: "Loose", last: "Files", attempts: [work("loose")] },
    { id: 2, first: "One", last: "Zip", attempts: [{ "work.zip": await zipOf(work("zip")) }] },
  ]);
  const findings = JSON.stringify(await graded(site.download()));
  const cwd = folderWith({
    "graded/findings.json": findings,
    "book.csv": site.exportGradebook(),
    "bin/.keep": "",
  });
  symlinkSync(process.execPath, join(cwd, "bin/node"));
  const run = (...args) => grade(["export", "--feedback", ...args], { cwd, env: { PATH: join(cwd, "bin") } });
  const names = async () => Object.keys(await filesInZip(join(cwd, "back.zip")));

  const gradebook = ["--gradebook", "book.csv", "--column", "Project 5"];
  const { stdout } = await run("back.zip", ...gradebook);
  expect(stdout).toMatch(/in this order:\n {2}1\. .*book-upload.csv.*\n {2}2\. .*back.zip/);
  expect(await names()).toHaveLength(2);
  await run("back.zip", ...gradebook, "--only", "zipone_2");
  expect(readFileSync(join(cwd, "book-upload.csv"), "utf8")).toMatch(/^Student.*\n"Zip, One",2,A,90\n$/);
  expect(await names()).toEqual(["zipone_2_90004_feedback-work.zip"]);
  appendFileSync(join(cwd, "back.zip"), "changed");
  expect(await run("back.zip")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("back.zip exists"),
  });
  expect((await run("graded")).stderr).toContain("takes the name of a zip");
});
