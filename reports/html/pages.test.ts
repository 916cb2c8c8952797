import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { fileStem } from "#grader/model/file-stem";
import { fail, forLines, review, skipped } from "#grader/model/finding";
import { axeViolations, errorsOf, launchBrowser } from "#testing/browser";
import { file, gradeOf, resultsOf, rubric, signed, wrongOrder } from "#testing/sample-results";
import { classPage, studentPage } from "./pages.ts";

const MARKUP = `=1+1</script></textarea>"'><img src=x class=leak>\x1b[31m\0\u202e`;
const everyLine = Object.keys(rubric.lines);

const middling = gradeOf(
  "middling",
  {
    order: wrongOrder,
    "print-output": fail({
      mistake: "trailing space",
      message: "The output differs.",
      expected: " * O\nNo exit!\nend\n",
      actual: " * O \nNo exit!\r\nend",
      pictures: {
        expected: { rows: ["XXX", "X*X"], start: { row: 1, col: 1 } },
        actual: { rows: ["X?X", "X#"], route: [{ row: -7, col: 1 }], wrong: { row: 0, col: 1 } },
      },
    }),
    walls: review("The trace and the output disagree."),
    visited: skipped("The order already pays."),
    compiles: fail({
      mistake: "syntax",
      message: "No build.",
      file: "maze.cpp",
      line: 1,
      log: "error: expected ';'",
    }),
  },
  {
    submission: {
      student: { id: "middling", name: "Middling Élève", late: true },
      ignored: [{ name: "a.out", path: "a.out", reason: "A built program." }],
    },
    examination: {
      notes: [{ message: "main returns -1." }],
      repair: {
        by: "compiler",
        sources: [file("maze.cpp", '#include "maze.h"\n/* two\n   lines */\nint steps = 1;\n')],
      },
    },
    decisions: [
      { ...signed("a"), kind: "comment", text: "Tidy code." },
      { ...signed("b"), fingerprint: "older", kind: "deduction", points: 2.5, reason: "No makefile." },
    ],
  },
);
const markup = gradeOf(
  MARKUP,
  {
    order: fail({
      ...{ mistake: MARKUP, message: MARKUP, maze: MARKUP, reproduce: MARKUP, log: MARKUP },
      ...{ file: MARKUP, line: 1, expected: "", actual: MARKUP, pictures: { actual: { rows: [MARKUP] } } },
      replay: {
        rows: [MARKUP],
        expected: [],
        actual: [{ at: { row: 0, col: 0 }, says: MARKUP, marks: [{ row: 0, col: 0, symbol: MARKUP }] }],
        partsAt: 0,
      },
    }),
  },
  {
    submission: {
      sources: [file(MARKUP, MARKUP)],
      ignored: [{ name: MARKUP, path: MARKUP, reason: MARKUP }],
    },
    decisions: [{ ...signed(MARKUP), kind: "deduction", points: 1, reason: MARKUP }],
  },
);
const empty = gradeOf(
  "empty",
  forLines(everyLine, fail({ mistake: "nothing to grade", message: "The files are empty." })),
);
const unread = gradeOf("unread", forLines(everyLine, review("The zip is cut short.")), {
  submission: { sources: [], problem: { kind: "unreadable", message: "The zip is cut short." } },
});
const [{ replay }] = wrongOrder.evidence;
const wordy = gradeOf(
  "wordy",
  {
    order: fail({
      ...{ mistake: "order", message: "Went south." },
      replay: { ...replay, actual: [{ ...replay.actual[0], says: "Enters 1,1, and marks it. ".repeat(3) }] },
    }),
    crash: fail({
      mistake: "hang",
      message: "It hung.",
      expected: "one\ntwo\nthree\n",
      actual: "one\ntwo\nth…",
    }),
  },
  {
    submission: { sources: [file("maze.cpp", "void Maze::FindExit(int row, int col, bool& found)\n")] },
    examination: {
      repair: {
        by: "ta",
        sources: [file("maze.cpp", "void Maze::FindExit(int row, int col, bool& found);\n")],
      },
    },
  },
);
const results = resultsOf(empty, markup, middling, gradeOf("perfect"));

let browser: Browser;
let folder: string;
let errors: string[] = [];

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "pages-"));
  await mkdir(join(folder, "students"));
  await writeFile(join(folder, "index.html"), classPage(results));
  for (const grade of [...results.students, unread, wordy]) {
    await writeFile(join(folder, "students", `${fileStem(grade.id)}.html`), studentPage(grade, results));
  }
  browser = await launchBrowser();
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  expect(errors.splice(0)).toEqual([]);
});
afterAll(async () => {
  await browser.close();
  await rm(folder, { recursive: true });
});

async function open(path: string, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await browser.newPage(options);
  errors = errorsOf(page);
  await page.goto(pathToFileURL(join(folder, path)).href);
  return page;
}

describe("a student's page", () => {
  test("reads without JavaScript: the score, what was lost, and where the searches part", async () => {
    const page = await open("students/middling.html", { javaScriptEnabled: false });
    const text = await page.innerText("main");
    expect(await page.innerText(".score strong")).toBe("47.5");
    for (const said of [
      "Late",
      "could rise to 52.5",
      "The files changed after a TA looked",
      "Tidy code.",
      rubric.lines.order?.hint,
      "Step 2 of 3 · the searches part here",
      "error: expected ';'",
      "what the compiler complained of",
      "main returns -1.",
      "1 line not charged",
    ]) {
      expect(text).toContain(said);
    }
    expect(text).not.toContain(rubric.lines["class-name"]?.title);
    expect(await page.isVisible(".buttons")).toBe(false);
  });

  test("steps a replay with buttons and keys", async () => {
    const page = await open("students/middling.html");
    const state = async (): Promise<unknown[]> => [
      ...(await page.locator(".says").allInnerTexts()),
      await page.locator("[data-step]:visible").count(),
    ];
    expect(await state()).toEqual(["Enters 1,2.", "Enters 2,1.", 4]);
    await page.getByLabel("Next step").click();
    expect(await state()).toEqual(["Enters 2,1.", "The search has ended.", 5]);
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowLeft");
    expect(await state()).toEqual(["Enters 1,1.", "Enters 1,1.", 2]);
    await page.keyboard.press("d");
    expect(await page.innerText(".position")).toContain("the searches part here");
  });

  test("spells out invisible differences, offers the maze, and links into the source", async () => {
    const page = await open("students/middling.html");
    expect(await page.locator("#line-print-output .right:not(.number)").allInnerTexts()).toEqual([
      " * O·",
      "No exit!␍",
      "end no newline at the end",
    ]);
    await page.getByText("Run it yourself").click();
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("[download]")]);
    expect(await readFile(await download.path(), "utf8")).toBe("2 2\nOO\nOX\n");
    expect(await page.innerText("#line-compiles .place")).toBe("maze.cpp:1");
    await page.click("#line-order .place");
    expect(await page.innerText(":target")).toBe("int steps = 1;");
    expect(await page.innerText(":target + .remark")).toContain("Went south before east");
  });

  test("tells one cause once, however many lines it costs", async () => {
    const page = await open("students/empty.html");
    expect(await page.locator(".card h3").allInnerTexts()).toEqual(["All 26 rubric lines, for one reason"]);
  });

  test("names no other student and no TA, and is the same alone as in a class", () => {
    const html = studentPage(middling, results);
    expect(html).toBe(studentPage(middling, resultsOf(middling)));
    expect(html).not.toContain("first-ta");
  });

  test("says why nothing was graded, with what compiler, and when there was no isolation", () => {
    const problem = { kind: "unreadable", message: "The zip is cut short." } as const;
    const grade = gradeOf("damaged", {}, { submission: { sources: [], problem } });
    const limits = { ...resultsOf(grade), sandbox: "limits" } as const;
    expect(studentPage(grade, limits)).toMatch(/The zip is cut short.*g\+\+ 12\.2\.0.*without namespaces/s);
    expect(classPage(limits)).toContain("Graded without namespaces");
    expect(classPage(results)).not.toContain("without namespaces");
  });

  test("tells a student whose work was not graded what to do, and adds up no points", async () => {
    const text = await (await open("students/unread.html")).innerText("main");
    expect(text).toMatch(/The zip is cut short.\s+What to do: Ask your instructor/);
    expect(text).not.toMatch(/worth|220/);
  });

  test("on a phone, keeps the replay's buttons still and gives a repair's lines the whole width", async () => {
    const page = await open("students/wordy.html", { viewport: { width: 360, height: 740 } });
    const places = new Set();
    for (const name of ["Previous step", "Next step", "Next step"]) {
      await page.getByLabel(name).click();
      places.add(await page.locator(".buttons").evaluate((row) => row.getBoundingClientRect().top + scrollY));
    }
    expect(places.size).toBe(1);
    expect((await page.locator(".notice .right:not(.number)").boundingBox()).width).toBeGreaterThan(220);
  });

  test("says where the grader cut an output, and shows nothing as missing after it", async () => {
    const page = await open("students/wordy.html");
    expect(await page.innerText("#line-crash tbody")).toMatch(
      /two\s+⋯ Only the start of the output was kept/,
    );
    expect(await page.locator("#line-crash .changed").count()).toBe(0);
  });

  test("stays small for a huge source, output and picture", () => {
    const huge = "int a;\n".repeat(200_000);
    const pictures = { actual: { rows: Array(2000).fill("X ".repeat(1000)) } };
    const order = fail({ mistake: "m", message: "Too much.", expected: "a\n", actual: huge, pictures });
    const grade = gradeOf("huge", { order }, { submission: { sources: [file("maze.cpp", huge)] } });
    expect(studentPage(grade, results).length).toBeLessThan(600_000);
  });
});

describe("the class page", () => {
  const scores = (page: Page): Promise<string[]> =>
    page.locator(".roster tbody tr:visible td:nth-child(2)").allInnerTexts();

  test("sorts by number, and searches names without accents, lines and mistakes", async () => {
    const page = await open("index.html");
    await page.getByRole("button", { name: "Score" }).click();
    expect(await scores(page)).toEqual(["0", "47.5", "89", "100"]);
    await page.getByRole("button", { name: "Score" }).click();
    expect(await scores(page)).toEqual(["100", "89", "47.5", "0"]);
    for (const words of ["ELEVE", "went s,"]) {
      await page.getByRole("searchbox").fill(words);
      expect(await scores(page)).toEqual(["47.5"]);
    }
  });

  test("counts the scores and leads to what waits", async () => {
    const page = await open("index.html");
    expect((await page.locator(".histogram [role=img]").allInnerTexts()).join()).toBe(",,,,1,,,,1,,1");
    expect(await page.locator(".figures dd").allInnerTexts()).toEqual([
      "4",
      "2",
      "89",
      "78.8",
      "47.5",
      "100",
    ]);
    await page.click("#waiting a:has-text('Middling')");
    expect(await page.innerText(".card:focus h3")).toBe(rubric.lines.walls?.title);
  });

  test("rules a line between those who wait", async () => {
    const page = await browser.newPage();
    await page.setContent(classPage(resultsOf(middling, unread)));
    const border = (row) => getComputedStyle(row).borderTopWidth;
    expect(await page.locator("#waiting li").last().evaluate(border)).toBe("1px");
  });

  test("draws a class with nobody in it", () => {
    expect(classPage(resultsOf())).not.toContain("NaN");
  });
});

test("students' markup and control characters stay text on both pages", async () => {
  const page = await open("index.html");
  const check = async (): Promise<void> => {
    expect(await page.locator("img, .leak").count()).toBe(0);
    expect(await page.innerText("main")).toContain(
      `=1+1</script></textarea>"'><img src=x class=leak>␛[31m␀‹U+202E›`,
    );
    for (const raw of ["\x1b", "\u202e"]) expect(await page.content()).not.toContain(raw);
  };
  await check();
  await page.click(".roster a:has-text('=1+1')");
  await page.getByLabel("Next step").click();
  await check();
});

test.each([
  ["students/middling.html", "light"],
  ["students/middling.html", "dark"],
  ["index.html", "light"],
  ["index.html", "dark"],
] as const)("%s in the %s theme passes axe and fits a phone", async (path, colorScheme) => {
  const page = await open(path, { colorScheme });
  expect(await axeViolations(page)).toEqual([]);
  await page.setViewportSize({ width: 340, height: 700 });
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(340);
});
