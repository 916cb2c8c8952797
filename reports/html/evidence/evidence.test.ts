import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, expect, test } from "vitest";
import { fail } from "#grader/model/finding";
import { axeViolations, launchBrowser } from "#testing/browser";
import { folderWith } from "#testing/folders";
import { gradeOf, resultsOf, wrongOrder } from "#testing/sample-results";
import { studentPage } from "../pages.ts";

const browser = await launchBrowser();
afterAll(() => browser.close());

const [evidence] = wrongOrder.evidence;
const replaying = (more, rest = {}) => ({
  order: fail({ ...evidence, mistake: "order", replay: { ...evidence.replay, ...more }, ...rest }),
});

async function open(findings, width = 1000) {
  const grade = gradeOf("student", findings);
  const file = join(folderWith({}), "page.html");
  writeFileSync(file, studentPage(grade, resultsOf(grade)));
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  await page.goto(pathToFileURL(file).href);
  return page;
}

const textsOf = (page, selector) => page.locator(selector).allInnerTexts();

test.each([
  [{}, "Step 2 of 3 · the searches part here", "Step 3 of 3", "The search has ended."],
  [{ of: "path" }, "Step 1 of 2 · the paths part here", "Step 2 of 2", "The path has ended."],
  [
    { cut: "Cut after 2 calls." },
    "Step 2 of 3 · the searches part here",
    "Step 3 of 3",
    "Not shown: the replay is cut.",
  ],
])("a replay with %j opens at %j", async (more, opening, next, ending) => {
  const page = await open(replaying(more));
  expect(await textsOf(page, ".position")).toEqual([opening]);
  await page.getByLabel("Next step").click();
  expect(await textsOf(page, ".position")).toEqual([next]);
  expect(await textsOf(page, ".says")).toEqual(["Enters 2,1.", ending]);
  expect(await textsOf(page, ".replay .cut")).toEqual(more.cut ? [more.cut] : []);
  expect(await axeViolations(page)).toEqual([]);
});

test("after Back, the slider and the drawing agree", async () => {
  const page = await open(replaying({}));
  await page.getByRole("slider").fill("0");
  await page.goto("about:blank");
  await page.goBack();
  const step = Number(await page.getByRole("slider").inputValue());
  expect(await textsOf(page, ".position span")).toEqual([String(step + 1)]);
});

test.each([
  [10, 360, true],
  [4, 360, false],
  [10, 1000, false],
])("mazes of %i columns on a screen of %i pixels are stacked: %s", async (columns, width, isStacked) => {
  const page = await open(replaying({ rows: Array(4).fill("O".repeat(columns)) }), width);
  const [first, second] = await Promise.all(
    (await page.locator(".board").all()).map((each) => each.boundingBox()),
  );
  expect(second.y > first.y + first.height).toBe(isStacked);
});

test("the drawing, the legend and the file's name follow the edition", async () => {
  const frames = [{ at: { row: 1, col: 1 }, says: "Enters 1,1.", marks: [{ row: 1, col: 1, symbol: "o" }] }];
  const page = await open(
    replaying(
      { rows: ["####", "#.G#", "####"], expected: frames, actual: frames },
      { symbols: { wall: "#", open: ".", exit: "G", visited: "o" }, mazeFile: "grid.dat" },
    ),
  );
  expect(await page.locator(".legend li").allTextContents()).toEqual([
    "wall",
    "Gexit",
    "omarked o",
    "current cell",
  ]);
  expect(await page.locator(".board .other").count()).toBe(0);
  expect(await page.locator('a[download="grid.dat"]').textContent()).toBe("grid.dat");
});
