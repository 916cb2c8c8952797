import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { axeViolations, saving } from "#testing/browser";
import { classToMark } from "#testing/marking";
import { reviewPages, scoresBecome, students, type } from "#testing/marking-page";
import { act } from "#testing/ta";

const open = reviewPages();

test("a class of 20 is marked by keyboard alone, at two keys a student and with no page load", async () => {
  const out = classToMark(students(20));
  const page = await open(out, { path: "" });
  await page.keyboard.press("m");
  await page.waitForSelector("#items li");
  let loads = 0;
  page.on("request", (request) => (loads += Number(request.isNavigationRequest())));
  await type(page, "aNo comments\t4\n");
  await page.waitForSelector("#items li:has-text('No comments') :checked");
  const digits = [..."4101240141012401410"];
  await type(page, digits.map((digit) => `\n${digit}`).join(""));
  await scoresBecome(out, [96, ...digits.map((digit) => ({ 0: 100, 1: 98, 2: 91, 4: 96 })[digit])]);
  expect([await page.innerText("#progress"), loads]).toEqual(["20 of 20 marked", 0]);
  expect(await axeViolations(page)).toEqual([]);

  await page.keyboard.press("c");
  expect(await page.innerText("#marking")).toMatch(
    /20 of 20 marked.*No indentation\s+35%\s+7 students.*No comments\s+30%/s,
  );
  expect(await axeViolations(page)).toEqual([]);
});

test("an item is changed for all who have it, and every step can be undone", async () => {
  const out = classToMark(students(3));
  const page = await open(out);
  await type(page, "1\n13\n11");
  await scoresBecome(out, [98, 101, "waits"]);
  await page.getByRole("button", { name: "Edit No indentation" }).click();
  await page.locator("#edit").getByLabel("Points off").fill("5");
  await page.keyboard.press("Enter");
  await scoresBecome(out, [95, 98, "waits"]);
  await type(page, "uuuu");
  await scoresBecome(out, [98, 98, "waits"]);
  expect(await page.innerText("h1")).toBe("s2");
});

test("a mark that another TA made meanwhile refuses this one, and the page says whose it was", async () => {
  const out = classToMark(students(2));
  const page = await open(out);
  await act(out, "s1", { kind: "mark", line: "style", items: ["names"] });
  await act(out, "s2", { kind: "comment", text: "No bearing on the mark." });
  await type(page, "1\n1");
  await scoresBecome(out, [91, 98]);
  expect(await page.innerText("#trouble")).toMatch(/^s1: Not saved: another tab, another TA/);
});

test("a comment reaches its line on the student's page, and a note for staff reaches no report", async () => {
  const out = classToMark(students(1));
  const page = await open(out);
  await page.click("#file1 > [data-n='4']", { position: { x: 30, y: 8 } });
  await type(page, "A <global>.\n");
  await page.waitForSelector("#file1-4 + .remark");
  await type(page, "sLooks copied.\n");
  await page.waitForSelector("#facts li");

  await Promise.all([page.waitForEvent("load"), page.keyboard.press("p")]);
  expect(await page.innerText("#staff-notes")).toContain("Looks copied.");
  await page.click("#file1 > [data-n='1']", { position: { x: 30, y: 8 } });
  await saving(page, () => type(page, "Good.\n"));
  expect(await axeViolations(page)).toEqual([]);
  const report = join(out, "students/s1.html");
  await expect.poll(() => readFileSync(report, "utf8"), { timeout: 240_000 }).toContain("Good.");
  await page.goto(`file://${report}`);
  expect(await page.innerText("#file1")).toMatch(
    /maze.h"\s+From a TA Good.*steps = 0;\s+From a TA A <global>/s,
  );
  const files = readdirSync(out, { recursive: true, withFileTypes: true }).filter(
    (each) => each.isFile() && !each.parentPath.includes(".cache"),
  );
  const holding = files.filter(({ parentPath, name }) =>
    readFileSync(join(parentPath, name)).includes("Looks copied"),
  );
  expect(holding.map(({ parentPath }) => parentPath)).toEqual([join(out, "decisions")]);

  await page.goto(`${page.root}students/s1.html`);
  await saving(page, () => page.click("#staff-notes li button"));
  expect(await page.innerText("#staff-notes")).not.toContain("Looks copied.");
});
