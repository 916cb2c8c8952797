import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { launchBrowser, saving } from "#testing/browser";
import { grade, resultsIn } from "#testing/cli";
import { fixture } from "#testing/files";
import { classWith, folderWith } from "#testing/folders";
import { contentsOf } from "#testing/traces";

test.each([
  [["absent/"], 2, /absent/],
  [[folderWith()], 2, /no submissions|empty/i],
  [["docter"], 2, /Did you mean "grade doctor"/],
  [[".", "--job", "2"], 2, /Did you mean --jobs/],
  [[classWith({ one: fixture("findexit/model") }), "--rubric", "no-compiler.yaml"], 3, /no-such-compiler/],
])("grade %j is refused in one line", async (args, status, message) => {
  const cwd = folderWith({ "no-compiler.yaml": "build: { compiler: no-such-compiler }" });
  const { exitCode, stderr } = await grade(args, { cwd });
  expect([exitCode, stderr.split("\n").length]).toEqual([status, 1]);
  expect(stderr).toMatch(message);
});

test("a TA's decision outlives new points and new files, and only what changed is built again", async () => {
  const cwd = folderWith({ "points.yaml": "lines: { other.file-names: { points: 7 } }" });
  const { makefile: _, ...files } = fixture("findexit/class/wrong-order");
  const submissions = classWith({ south: files, tidy: fixture("findexit/model") });
  const handedIn = contentsOf(submissions);
  const south = () => resultsIn(join(cwd, "graded")).students[0];
  await grade([submissions], { cwd });
  expect(south().score).toBe(87);
  expect(contentsOf(submissions)).toEqual(handedIn);

  const browser = await launchBrowser();
  const server = grade(["review", "--as", "first-ta"], { cwd });
  try {
    let printed = "";
    server.stdout.on("data", (text) => (printed += text));
    await expect.poll(() => printed, { timeout: 60_000 }).toContain("Ctrl+C");
    const [url] = /http:\S+/.exec(printed);
    const page = await browser.newPage();
    await page.goto(url);
    await page.locator("table").getByRole("link", { name: "south" }).first().click();
    const card = page.locator("#line-order");
    await card.getByText("Overrule").click();
    await card.getByLabel("Pass").check();
    await card.getByLabel("Reason").fill("The lab sheet gave this order.");
    await saving(page, () => card.getByRole("button", { name: "Save" }).click());
  } finally {
    await browser.close();
    server.kill();
    await server;
  }

  const rescored = await grade([submissions, "--rubric", "points.yaml"], { cwd });
  expect(rescored.stdout).toMatch(/2 unchanged.*south: 97 → 93 \(other\.file-names fail -3 → fail -7\)/s);

  writeFileSync(join(submissions, "south/maze.cpp"), `${files["maze.cpp"]}// Handed in again.\n`);
  const regraded = await grade([submissions], { cwd });
  expect(regraded.stdout).toMatch(/1 unchanged.*south: the files changed after a TA's decision/s);
  expect(south()).toMatchObject({ score: 93, decisions: [{ stale: true, decision: { by: "first-ta" } }] });
  expect(readFileSync(join(cwd, "graded/grades.csv"), "utf8")).toMatch(/^south,.*\b93\b/m);
});
