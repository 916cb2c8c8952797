import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeSimilar } from "#grader/store/similar";
import { saving } from "#testing/browser";
import { openResults } from "#testing/class-folder";
import { classToMark } from "#testing/marking";
import { allSaved, reviewPages, scoresBecome, scoresIn, students, type } from "#testing/marking-page";
import { file, toMarkOf } from "#testing/sample-results";
import { act } from "#testing/ta";

const open = reviewPages();
const pull = (into: string, from: string) =>
  cpSync(join(from, "decisions"), join(into, "decisions"), { recursive: true });
const rowsOn = async (page) => (await page.locator("#items label").allTextContents()).slice(4);

test("two servers on one folder save at the same time, and each sees the other's marks", async () => {
  const out = classToMark(students(8));
  const [first, second] = [await open(out), await open(out, { path: "mark/style.html#s5", by: "other" })];
  await Promise.all([type(first, "1j1j1j1"), type(second, "0j0j0j0")]);
  await scoresBecome(out, [98, 98, 98, 98, 100, 100, 100, 100]);
  await type(first, "j");
  await first.waitForSelector("#outcome:has-text('Marked by other')");
  expect([await first.innerText("#progress"), await first.innerText("#trouble")]).toEqual([
    "8 of 8 marked",
    "",
  ]);
});

test("u after writing an item takes no mark from another TA, even in a clone that is merged later", async () => {
  const [out, clone] = [classToMark(students(2)), classToMark(students(2))];
  const page = await open(out, { slow: true });
  await type(page, "aToo long\t1\n");
  await allSaved(page);
  pull(clone, out);
  const [{ id }] = openResults(clone).students[0].lines.at(-1).items;
  await act(clone, "s2", { kind: "mark", line: "style", items: [id] });
  await type(page, "u");
  await page.waitForSelector(".saved:has-text('Undone')");
  expect([scoresIn(out), await rowsOn(page)]).toEqual([["waits", "waits"], []]);

  pull(out, clone);
  await type(page, "j");
  await page.waitForSelector("#outcome:has-text('Score 99')");
  expect([scoresIn(out), await rowsOn(page)]).toEqual([["waits", 99], ["4−1 Too long"]]);
});

test("an item that two TAs wrote is shown as that and merged, and no key changes meanwhile", async () => {
  const [out, clone] = [classToMark(students(3)), classToMark(students(3))];
  await act(clone, "s2", { kind: "item", line: "style", text: "no writeup.", points: 3 });
  const page = await open(out, { slow: true });
  await type(page, "aNo write-up\t5\n");
  await allSaved(page);
  pull(out, clone);
  await type(page, "j");
  await page.waitForSelector(".twin");
  expect(await rowsOn(page)).toEqual(["4−5 No write-up", "5−3 no writeup."]);
  expect(await (await fetch(page.root)).text()).toContain("Two items say");

  await page.getByRole("button", { name: "Merge into 5" }).click();
  await type(page, "j4");
  await scoresBecome(out, [97, 97, 97]);
  await allSaved(page);
  await page.reload();
  expect(await rowsOn(page)).toEqual(["5−3 no writeup."]);
  await page.goto(page.root);
  await saving(page, () =>
    page.locator("#item-decisions li", { hasText: "Merged" }).getByRole("button").click(),
  );
  expect(scoresIn(out)).toEqual([95, 97, 97]);
});

test("after an item is edited, no student is shown with their old score", async () => {
  const page = await open(classToMark(students(2)), { slow: true });
  await type(page, "1j1");
  await allSaved(page);
  await page.getByRole("button", { name: "Edit No indentation" }).click();
  await type(page, "\t5\n");
  await allSaved(page);
  await type(page, "k");
  expect(await page.innerText("#outcome")).not.toContain("98");
  await page.waitForSelector("#outcome:has-text('Score 95')");
});

test("a comment follows its line into a resubmission, and one in doubt is placed by the TA", async () => {
  const handedIn = (text: string) =>
    classToMark([toMarkOf("s1", {}, { submission: { sources: [file("a.cpp", text)] } })]);
  const before = handedIn("north();\nback();\neast();\nback();\nend();\n");
  for (const [line, text] of [
    [4, "After east."],
    [5, "Last."],
  ])
    await act(before, "s1", { kind: "line-comment", file: 0, line, text });
  const out = handedIn("a();\nb();\nc();\nnorth();\nback();\neast();\nback();\nstop();\n");
  pull(out, before);
  const page = await open(out);
  expect(await page.innerText("#file1-7 + .remark")).toContain("After east.");
  await page.getByRole("button", { name: "Place it" }).click();
  await type(page, "8\n");
  expect(await page.innerText("#file1-8 + .remark")).toContain("Last.");

  await type(page, "u");
  await page.waitForSelector("[data-place]");
  await page.goto(`${page.root}students/s1.html`);
  await page.locator("#lost-comments").getByLabel("Line").fill("1");
  await saving(page, () => page.keyboard.press("Enter"));
  expect(openResults(out).students[0].lineComments).toMatchObject([{ line: 7 }, { line: 1, text: "Last." }]);
});

test("the class page leads to the similar work, but not in a blind review", async () => {
  const out = classToMark(students(2));
  writeSimilar(out, openResults(out), 1, [
    ["similar.html", "<h1>Pairs</h1>"],
    ["similar.csv", ""],
  ]);
  const page = await open(out, { path: "" });
  await page.getByRole("link", { name: "Similar work" }).click();
  expect(await page.innerText("h1")).toBe("Pairs");
  const blind = await open(out, { path: "", blind: true });
  expect(await blind.content()).not.toContain("similar.html");
  expect((await fetch(`${blind.root}similar.html`)).status).toBe(404);
});
