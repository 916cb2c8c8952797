import { expect, test } from "vitest";
import { openResults } from "#testing/class-folder";
import { classToMark } from "#testing/marking";
import { allSaved, reviewPages, scoresBecome, scoresIn, students, type } from "#testing/marking-page";
import { file, markingRubric, toMarkOf } from "#testing/sample-results";

const open = reviewPages();
const withLines = (lines: object) => ({ ...markingRubric, lines: { ...markingRubric.lines, ...lines } });

test("text that is typed while saves are under way stays text, and stays with its student", async () => {
  const out = classToMark(students(3));
  const page = await open(out, { slow: true });
  await type(page, "sfirst\nssee line 12 then 1 more\nl4\tjust 1 name, no 2nd\n", 40);
  await allSaved(page);
  expect(await page.innerText("#facts")).toMatch(/first.*see line 12 then 1 more/s);
  expect(await page.innerText("#file1-4 + .remark")).toContain("just 1 name, no 2nd");
  expect(scoresIn(out)).toEqual(["waits", "waits", "waits"]);
});

test("keys that run ahead of the server apply in order, each to the student whom the TA had reached", async () => {
  const out = classToMark(students(7));
  const page = await open(out, { slow: true });
  await type(page, "aLong lines\t4\n\n4\n14\n2u0\n\nl2\tWhy 1?\n1\nsAsk 2 TAs\nk4");
  await scoresBecome(out, [96, 96, 94, 100, "waits", 94, "waits"]);
  await allSaved(page);
  const commented = openResults(out).students.filter(({ lineComments }) => lineComments);
  expect(commented).toMatchObject([{ id: "s6", lineComments: [{ line: 2, text: "Why 1?" }] }]);
  await type(page, "j");
  expect(await page.innerText("#facts li")).toContain("Ask 2 TAs");
});

test("a comment goes to the file that f reached, even before the student's files have come", async () => {
  const sources = ["a.cpp", "b.cpp", "c.h"].map((name) => file(name, "int one;\nint two;\n"));
  const out = classToMark(
    ["s1", "s2", "s3", "s4", "s5"].map((id) => toMarkOf(id, {}, { submission: { sources } })),
  );
  const page = await open(out, { slow: true });
  await type(page, "fl2\tSecond.\nkfl1\tThird.\n");
  await allSaved(page);
  expect(openResults(out).students.flatMap(({ lineComments = [] }) => lineComments)).toMatchObject([
    { file: "b.cpp", line: 2, text: "Second." },
    { file: "c.h", line: 1, text: "Third." },
  ]);
});

test("half-typed and refused text outlasts a reload, and editing ends with its student", async () => {
  const page = await open(classToMark(students(2)), { slow: true });
  await type(page, "l99\tNo such line\naHalf an it");
  await page.waitForSelector("#trouble :text('has no line 99')");
  await page.reload();
  const texts = () => Promise.all(["item", "comment"].map((form) => page.inputValue(`#${form} [name=text]`)));
  expect(await texts()).toEqual(["Half an it", "No such line"]);
  await page.getByRole("button", { name: "Edit No indentation" }).click();
  await page.getByRole("button", { name: "Next unmarked" }).click();
  expect([await page.isVisible("#edit"), await texts()]).toEqual([false, ["", ""]]);
});

test("items past the ninth have keys, which Caps Lock does not press", async () => {
  const items = Object.fromEntries(
    Array.from({ length: 11 }, (_, index) => [`i${index}`, { text: `Item ${index + 1}`, points: index / 2 }]),
  );
  const out = classToMark(students(2), withLines({ style: { ...markingRubric.lines.style, items } }));
  const page = await open(out, { slow: true });
  await page.keyboard.press("Shift+B");
  await page.dispatchEvent("body", "keydown", { key: "N", modifierCapsLock: true });
  await page.keyboard.press("Shift+A");
  await scoresBecome(out, [95, 95.5]);
});

test("m leads on to the next line, once all is saved", async () => {
  const out = classToMark(
    students(1),
    withLines({ report: { title: "Report", hint: "", points: 5, by: "ta" } }),
  );
  const page = await open(out, { slow: true });
  await Promise.all([page.waitForURL("**/mark/report.html*"), type(page, "1m2")]);
  expect(scoresIn(out)).toEqual(["waits"]);
  expect(openResults(out).students[0].lines.find(({ id }) => id === "style").deducted).toBe(2);
});
