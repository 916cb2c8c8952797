import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { fail, forLines, review } from "#grader/model/finding";
import { axeViolations, errorsOf, launchBrowser, saving } from "#testing/browser";
import { addDecisions, openResults, publish } from "#testing/class-folder";
import { gradeOf, resultsOf, signed, wrongOrder } from "#testing/sample-results";
import { act } from "#testing/ta";
import { type ReviewServer, serve } from "./server.ts";

const unsure = review("Cannot tell.");
const results = resultsOf(
  gradeOf("=south <b>\x07", { order: wrongOrder }),
  gradeOf("south", { order: wrongOrder, walls: unsure, crash: review("Cannot run it.") }),
  gradeOf("tidy"),
  gradeOf("unbuilt", {
    compiles: fail({ mistake: "syntax", message: "It does not build." }),
    ...forLines(["walls", "visited"], unsure),
  }),
);

let browser: Browser;
let outDir: string;
let server: ReviewServer;
let errors: string[];

beforeAll(async () => {
  browser = await launchBrowser();
});
beforeEach(async () => {
  outDir = await mkdtemp(join(tmpdir(), "controls-"));
  await publish(outDir, results);
  server = await serve({ outDir, port: 0, by: "first-ta" });
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.close();
  await rm(outDir, { recursive: true });
  expect(errors).toEqual([]);
});
afterAll(() => browser.close());

async function open(path: string): Promise<Page> {
  const page = await browser.newPage();
  errors = errorsOf(page);
  await page.goto(server.url + path);
  return page;
}

async function scores(): Promise<number[]> {
  return (await openResults(outDir)).students.map((grade) => grade.score);
}

test("a TA goes through the open items with the keyboard alone", async () => {
  const page = await open("");
  const { keyboard } = page;
  await Promise.all([page.waitForEvent("load"), keyboard.press("n")]);
  await keyboard.type("pno jump, c?");
  await saving(page, () => keyboard.press("Enter"));
  expect(await page.innerText("#line-walls .ruling")).toContain("no jump, c?");
  await keyboard.type("nf");
  await keyboard.press("Tab");
  await keyboard.type("7.5");
  await saving(page, () => keyboard.press("Enter"));
  expect(await page.innerText(".saved")).toContain("The score is 82.5");
  await Promise.all([page.waitForEvent("load"), keyboard.press("n")]);
  expect(await page.innerText("h1")).toBe("unbuilt");
});

test("one decision covers a group, and one undo takes it back", async () => {
  const page = await open("index.html#line-order");
  await page.locator("#line-order").getByText("Decide for 2 students").click();
  const form = page.locator("#line-order form").first();
  await form.getByLabel("Pass").check();
  await form.getByLabel("Reason").fill("The <lab> sheet said so.");
  await saving(page, () => form.getByRole("button", { name: "Save" }).click());
  expect(await scores()).toEqual([100, 60, 100, 65]);
  expect(await page.innerText(".history")).toMatch(
    /2 students: Passed order. The <lab> sheet said so.\s+first-ta, 2/,
  );
  expect(await axeViolations(page)).toEqual([]);
  await saving(page, () => page.getByRole("button", { name: "Undo" }).click());
  expect(await scores()).toEqual([90, 50, 100, 65]);
});

test("a second tab is told of the first one's decision, and keeps what was typed", async () => {
  const [first, second] = [await open("students/tidy.html"), await open("students/tidy.html")];
  await second.getByLabel("Comment, shown").fill("Well laid out.");
  const deduction = first.locator("form", { hasText: "Deduct" });
  await deduction.getByLabel("Reason").fill("Handed in by mail.");
  await deduction.getByLabel("Points off").fill("2");
  await saving(first, () => deduction.getByRole("button").click());
  await second.getByRole("button", { name: "Comment" }).click();
  expect(await second.innerText("[role=alert]:not(:empty)")).toContain("Not saved: another tab");
  await second.reload();
  await saving(second, () => second.getByRole("button", { name: "Comment" }).click());
  expect(await second.innerText("main")).toMatch(/98 \/ 100.*Well laid out.*Handed in by mail/s);
});

test("lines that wait for one reason can be settled apart, on a page that passes axe", async () => {
  const page = await open("students/unbuilt.html");
  const card = page.locator("#line-walls");
  await card.getByLabel("visited cells").uncheck();
  await card.getByLabel("Pass").check();
  await saving(page, () => card.getByRole("button", { name: "Save" }).click());
  expect(await page.locator(".card.wait h3").allInnerTexts()).toEqual(["FindExit handles visited cells"]);
  expect(await axeViolations(page)).toEqual([]);
});

const alertOn = (page: Page): Promise<string> => page.innerText("[role=alert]:not(:empty)");

test("points on a shared form say each, show the score first, and are questioned past a line's worth", async () => {
  const page = await open("students/unbuilt.html");
  const card = page.locator("#line-walls");
  await card.getByLabel("Fail").check();
  await card.getByLabel("Points off each").fill("3");
  await expect
    .poll(() => card.locator("output").innerText(), { timeout: 30_000 })
    .toBe("3 off each of 2 lines is 6. The score will be 69.");
  await card.getByLabel("Points off each").fill("8");
  await card.getByRole("button", { name: "Save" }).click();
  expect(await alertOn(page)).toContain("is worth only 5 points");
  expect(await scores()).toEqual([90, 50, 100, 65]);
  await saving(page, () => card.getByRole("button", { name: "Save" }).click());
  expect(await page.innerText(".history")).toContain("(8 off each, 16 in all)");
});

test("a refused save keeps the text of a shared form and of a group's, even when the form is gone", async () => {
  const [shared, group] = [await open("students/unbuilt.html"), await open("index.html#line-order")];
  await group.locator("#line-order").getByText("Decide for 2 students").click();
  const forms = [shared.locator("#line-walls form"), group.locator("#line-order form").first()];
  const refuse = async (index: number): Promise<void> => {
    await forms[index].getByRole("button", { name: "Save" }).click();
    expect(await alertOn(forms[index].page())).toContain("Not saved");
    await forms[index].page().reload();
  };
  for (const form of forms) {
    await form.getByLabel("Pass").check();
    await form.getByLabel("Reason").fill("A long reason.");
  }
  const pass = { kind: "verdict", verdict: "pass", reason: "Fine." };
  await act(outDir, "unbuilt", { ...pass, lines: ["visited"] });
  await act(outDir, "south", { ...pass, lines: ["order"] });
  for (const index of [0, 1]) {
    await refuse(index);
    expect(await forms[index].getByLabel("Reason").inputValue()).toBe("A long reason.");
  }
  await act(outDir, "unbuilt", { ...pass, lines: ["walls"] });
  await refuse(0);
  expect(await shared.innerText("main")).toContain("its form is gone:\nA long reason.");
});

test("a save after another TA's says so in a TA's words, and takes the last Saved away", async () => {
  const page = await open("students/tidy.html");
  const comment = async (): Promise<void> => {
    await page.getByLabel("Comment, shown").fill("Tidy.");
    await page.getByRole("button", { name: "Comment" }).click();
  };
  await saving(page, comment);
  await act(outDir, "tidy", { kind: "comment", text: "Seen." });
  await comment();
  expect(await alertOn(page)).toMatch(/^Not saved: another tab/);
  expect(await page.innerText(".saved")).toBe("");
});

test("n stops where p and f act, on a decision to confirm too, and Esc closes the key list", async () => {
  const old = { ...signed("old.0"), fingerprint: "older", kind: "deduction", points: 2, reason: "Late." };
  addDecisions(outDir, new Map([["unbuilt", [old]]]));
  const page = await open("students/unbuilt.html");
  await page.keyboard.type("?");
  await page.keyboard.press("Escape");
  expect(await page.isVisible(".keys dl")).toBe(false);
  for (const _ of ["the decision", "the lines"]) {
    await page.keyboard.type("np");
    await saving(page, () => page.keyboard.press("Enter"));
  }
  expect(await page.innerText(".score")).toBe("73 / 100");
});

test("a student who was confirmed stays in their group's Undo", async () => {
  const old = { ...signed("group.0"), fingerprint: "older", kind: "deduction", points: 2, reason: "Late." };
  addDecisions(outDir, new Map(["south", "tidy"].map((id) => [id, [old]])));
  await act(outDir, "tidy", { kind: "confirm", ids: [old.id] });
  const page = await open("");
  await saving(page, () => page.getByRole("button", { name: "Undo" }).click());
  expect(await scores()).toEqual([90, 50, 100, 65]);
});
