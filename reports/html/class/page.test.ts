import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser } from "playwright-core";
import { launch } from "puppeteer-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import which from "which";
import { fail, forLines, review } from "#grader/model/finding";
import { serve } from "#review/server";
import { axeViolations, launchBrowser } from "#testing/browser";
import { addDecisions, publish } from "#testing/class-folder";
import { folderWith } from "#testing/folders";
import { gradeOf, resultsOf, rubric, signed, wrongOrder } from "#testing/sample-results";

const everyLine = Object.keys(rubric.lines);
const named = (id, name, findings = { order: wrongOrder }) =>
  gradeOf(id, findings, { submission: { student: { id, name } } });
const problem = { kind: "unreadable", message: "work.rar is damaged." };
const results = {
  ...resultsOf(
    named("a1", "Søren Berg"),
    named("a2", "Łukasz Nowak"),
    named("a3", "Pat O’Brien"),
    named("a4", "Ann Lee"),
    named("a5", "Ann Lee"),
    named("a6", "émile Zola", {
      order: wrongOrder,
      "class-name": fail({ mistake: "lower case", message: "maze" }),
    }),
    named("a7", "Mark Wu", { visited: fail({ mistake: "never marks the border", message: "No marks." }) }),
    named(
      "a8",
      "Zoe Blank",
      forLines(everyLine, fail({ mistake: "nothing to grade", message: "The files are empty." })),
    ),
    gradeOf("rar", forLines(everyLine, review(problem.message)), { submission: { sources: [], problem } }),
  ),
  rubric: {
    ...rubric,
    lines: { ...rubric.lines, "class-name": { ...rubric.lines["class-name"], points: 0 } },
  },
};

const out = folderWith();
const index = pathToFileURL(join(out, "index.html")).href;
let browser: Browser;
beforeAll(async () => {
  const deduction = {
    ...signed("d.0"),
    assignment: "findexit",
    kind: "deduction",
    points: 3,
    reason: "No indentation.",
  };
  addDecisions(out, new Map([["a3", [deduction]]]));
  await publish(out, results);
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function open() {
  const page = await browser.newPage();
  await page.goto(index);
  return page;
}
const namesOn = (page) => page.locator(".roster tbody tr:visible a").allInnerTexts();

test("work that could not be graded is named with its cause and next step, and is in no figure", async () => {
  const page = await open();
  expect(await page.innerText("#ungraded")).toMatch(
    /rar\s+work.rar is damaged. .*supply.*Zoe Blank\s+The files are empty. .*extension/s,
  );
  expect(await page.innerText(".overview")).toMatch(
    /Lowest\s+87\s+Highest\s+95\s+Scores and shares are of the 7 graded/,
  );
  expect(await page.innerText(".notice")).toContain("6 of 7 graded");
  expect(await page.innerText("#tally-order summary")).toMatch(/86%\s+6 lost$/);
  expect(await page.innerText("#tally-class-name summary")).toContain("1 at no cost");
  expect(await page.innerText(".roster")).toContain("class-name (no cost)");
  expect(await axeViolations(page)).toEqual([]);
});

test("names sort as people expect, and two alike show their ids", async () => {
  expect((await namesOn(await open())).slice(0, 5)).toEqual([
    "Ann Lee (a4)",
    "Ann Lee (a5)",
    "émile Zola",
    "Łukasz Nowak",
    "Mark Wu",
  ]);
});

test("search finds names from any keyboard, titles and deductions, and no word that a row hides", async () => {
  const page = await open();
  for (const [words, found] of [
    ["soren", ["Søren Berg"]],
    ["lukasz", ["Łukasz Nowak"]],
    ["o'brien", ["Pat O’Brien"]],
    ["Lee, Ann", ["Ann Lee (a4)", "Ann Lee (a5)"]],
    [rubric.lines.visited.title, ["Mark Wu"]],
    ["indentation", ["Pat O’Brien"]],
    ["Mark", ["Mark Wu"]],
    ["never", []],
    ["wu order", []],
    ["a2", ["Łukasz Nowak"]],
  ]) {
    await page.getByRole("searchbox").fill(words);
    expect(await namesOn(page), words).toEqual(found);
  }
});

test("sort, search and open lists survive Back from disk", async () => {
  const page = await open();
  await page.click("#tally-order summary");
  await page.getByRole("button", { name: "Score" }).click();
  await page.getByRole("searchbox").fill("order");
  const before = await namesOn(page);
  await page.click(".roster a:has-text('Berg')");
  await page.goBack();
  expect([before[0], before.length]).toEqual(["Pat O’Brien", 6]);
  expect(await namesOn(page)).toEqual(before);
  expect(await page.isVisible("#line-order")).toBe(true);
});

test("in Firefox the pages search, replay, print and save a decision", async () => {
  const executablePath = which.sync("firefox-esr", { nothrow: true }) ?? which.sync("firefox");
  const firefox = await launch({ browser: "firefox", executablePath, timeout: 0 });
  const server = await serve({ outDir: out, port: 0, by: "ta" });
  try {
    const page = await firefox.newPage();
    const errors = [];
    page.setDefaultTimeout(0);
    page.on("pageerror", (error) => errors.push(error.message));
    const text = (selector) => page.$eval(selector, (element) => element.textContent);
    const printed = async () => Buffer.from(await page.pdf()).toString("latin1");
    await page.goto(index);
    expect(await printed()).toMatch(/^%PDF.*\/Font/s);
    await page.type("[type=search]", "soren");
    expect(await text(".search [role=status]")).toBe("1 of 9");
    await Promise.all([page.waitForNavigation(), page.click(".roster tr:not([hidden]) a")]);
    await page.click("[data-go=on]");
    expect(await text(".position")).toContain("Step 3 of 3");
    expect(await printed()).toMatch(/^%PDF.*\/Font/s);
    await page.goto(`${server.url}students/a1.html`);
    await page.type("textarea[name=text]", "Tidy.");
    await page.click("form:has(textarea) [type=submit]");
    await page.waitForSelector(".saved:not(:empty)");
    expect(await text(".saved")).toContain("Saved");
    expect(errors).toEqual([]);
  } finally {
    await Promise.all([firefox.close(), server.close()]);
  }
});
