import { expect, test } from "vitest";
import { review } from "#grader/model/finding";
import { saving } from "#testing/browser";
import { classToMark } from "#testing/marking";
import { reviewPages, scoresIn, students, type } from "#testing/marking-page";
import { markingRubric, toMarkOf, wrongOrder } from "#testing/sample-results";

const open = reviewPages();
const unsure = { walls: review("Cannot tell."), crash: review("Cannot run it."), order: wrongOrder };

test("keys that are pressed during a slow save apply after it, and their text stays text", async () => {
  const page = await open(classToMark([toMarkOf("s1", unsure), toMarkOf("s2")]), {
    path: "students/s1.html",
    slow: true,
  });
  await type(page, "npfine\nnfjust no, check it\t7.5\n", 30);
  await page.waitForSelector("#line-crash .ruling");
  expect(await page.locator(".ruling").allInnerTexts()).toEqual([
    expect.stringContaining("failed this (the grader could not judge it): just no, check it"),
    expect.stringContaining("passed this (the grader could not judge it): fine"),
  ]);
  expect(await page.innerText(".score strong")).toBe("72.5");
  await page.getByLabel("Previous step").click();
  expect(await page.innerText(".position")).toMatch(/^Step 1/);
});

test("typing in another form goes on through a save", async () => {
  const page = await open(classToMark(students(2)), { path: "students/s1.html", slow: true });
  const text = "just a note on line 12, for staff, typed slowly";
  await saving(page, async () => {
    await page.getByLabel("Comment, shown").fill("Tidy.");
    await page.getByRole("button", { name: "Comment" }).click();
    await page.getByLabel("Note for staff").focus();
    await type(page, text, 40);
  });
  expect(await page.getByLabel("Note for staff").inputValue()).toBe(text);
});

test("a group's form covers only the TA's own part", async () => {
  const out = classToMark(["a", "b", "c", "d"].map((id) => toMarkOf(id, { order: wrongOrder })));
  const page = await open(out, { path: "index.html#line-order", part: { number: 1, of: 2 } });
  await page.getByText("Decide for 2 students in your part").click();
  const form = page.locator("#line-order form").first();
  await form.getByLabel("Pass").check();
  await form.getByLabel("Reason").fill("Allowed.");
  await saving(page, () => form.getByRole("button").click());
  expect(await page.innerText("#tally-order summary")).toContain("2 lost");
});

test("the form that settles several lines leaves out the one that TAs mark", async () => {
  const lines = Object.keys(markingRubric.lines);
  const grade = toMarkOf("s1", Object.fromEntries(lines.map((id) => [id, review("It cannot be read.")])));
  grade.lines.at(-1).evidence = grade.lines[0].evidence;
  const out = classToMark([grade]);
  const page = await open(out, { path: "students/s1.html" });
  await page.getByLabel("Pass").check();
  await saving(page, () => page.getByRole("button", { name: "Save" }).click());
  expect([scoresIn(out), await page.innerText("#line-style a")]).toEqual([["waits"], "Mark this line"]);
});
