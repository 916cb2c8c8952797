import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { axeViolations, errorsOf, launchBrowser } from "#testing/browser";
import { publish } from "#testing/class-folder";
import { grade } from "#testing/cli";
import { classWith, folderWith } from "#testing/folders";
import { gradeOf, resultsOf, wrongOrder } from "#testing/sample-results";
import { disguisedCopy, rewritten, SOLUTIONS } from "#testing/similar";

const MARKUP = "</div><script>throw Error('ran')</script> is a comment";
const withMarkup = (sources) =>
  rewritten(sources, (text) => text.replace("void Maze::Print", `// ${MARKUP}\n$&`));
const student = (id, sources, findings) => gradeOf(id, findings, { submission: { sources } });
const filesOf = (sources) => Object.fromEntries(sources.map(({ name, text }) => [name, text]));
const STUDENTS = [
  student("=first", withMarkup(SOLUTIONS[0]), { order: wrongOrder }),
  student("second", withMarkup(disguisedCopy("2")), { order: wrongOrder }),
  student("third", SOLUTIONS[1]),
  student("fourth", SOLUTIONS[2]),
];

async function gradedFolder(students = STUDENTS) {
  const out = folderWith();
  await publish(out, resultsOf(...students), resultsOf(...students));
  return { out, read: (name) => readFileSync(join(out, name), "utf8") };
}

/** With no compiler or any other program to be found. */
const similar = (...args) => grade(["similar", ...args], { env: { PATH: "" } });

test("it writes the table and the pages, and changes nothing that a student gets", async () => {
  const { out, read } = await gradedFolder();
  const kept = () => ["findings.json", "grades.csv", "students/second.html"].map(read);
  const before = kept();
  expect(read("index.html")).not.toContain("similar.html");
  const { stdout, exitCode } = await similar(out);
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/\d+ {2}=first and second: code 100%/)]);
  expect(read("similar.csv")).toMatch(/^a,b,similarity\n'=first,second,0\.[5-9]\d\n/);
  expect(kept()).toEqual(before);
  expect(read("results.json")).not.toMatch(/similar/i);
});

test("the link and the pages say when a regrade has outdated them, and a second run leaves no old page", async () => {
  const { out, read } = await gradedFolder();
  await similar(out);
  const [, page] = /href="(similar\/\w+\.html)"/.exec(read("similar.html"));
  const notices = () => ["similar.html", page].map((name) => read(name).split("Out of date").length - 1);
  expect(read(page)).toMatch(/compared on \d+ \w+ 20\d\d/);
  await publish(out, resultsOf(...STUDENTS));
  expect(read("index.html")).toContain("Similar work</a>: 1 pair stands out.");
  await publish(out, resultsOf(...STUDENTS.slice(1)), resultsOf(...STUDENTS.slice(1)));
  expect(read("index.html")).toContain("Similar work</a>: the comparison is out of date");
  expect(notices()).toEqual([1, 1]);
  await publish(out, resultsOf(...STUDENTS));
  expect(notices()).toEqual([0, 0]);
  await publish(out, resultsOf(...STUDENTS.slice(1)));
  await similar(out);
  expect(read("index.html")).toContain("Similar work</a>: no pair stands out.");
  expect(existsSync(join(out, page))).toBe(false);
});

test("--against takes an output folder, a folder of submissions and a single solution, and is remembered", async () => {
  const { out, read } = await gradedFolder(STUDENTS.slice(0, 1).concat(STUDENTS.slice(2)));
  const earlier = await gradedFolder([student("graded", SOLUTIONS[1])]);
  const folders = [
    earlier.out,
    classWith({ plain: filesOf(SOLUTIONS[2]) }),
    join(classWith({ single: filesOf(disguisedCopy("3")) }), "single"),
  ];
  const { stdout } = await similar(...folders.flatMap((folder) => ["--against", folder]), out);
  expect(stdout).toContain("3 pairs stand out");
  expect(read("similar.csv")).toMatch(
    /^third,.*\/graded,1.00\nfourth,.*\/plain,1.00\n'=first,single\/single,0\.[5-9]\d$/m,
  );
  const pages = readdirSync(join(out, "similar")).map((name) => read(`similar/${name}`));
  expect(pages.find((page) => page.includes("<title>fourth and plain"))).toContain(
    "Not compared: B was not graded.",
  );
  expect((await similar(out)).stdout).toContain("3 pairs stand out");
  expect((await similar(out, "--no-against")).stdout).toContain("No pair stands out");
});

test("a slip says what to do, and leaves nothing behind", async () => {
  const { out } = await gradedFolder();
  const slips = [
    [[join(out, "none")], "holds no results"],
    [[out, "--against", out], "is always compared with itself"],
    [[out, "--against", join(out, "none")], "does not exist"],
    [[out, "--against", "fixtures/creature/correct"], "holds no FindExit solution"],
    [[out, "--starter", folderWith()], "holds no C++ files"],
  ];
  for (const [args, says] of slips)
    expect(await similar(...args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(says) });
  expect(readdirSync(out).filter((name) => /similar|none/.test(name))).toEqual([]);
});

test("a pair opens from the class page, keeps text as text, and fits a phone", async () => {
  const { out } = await gradedFolder();
  await similar(out);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1200, height: 500 } });
    const errors = errorsOf(page);
    await page.goto(pathToFileURL(join(out, "index.html")).href);
    await page.getByRole("link", { name: "Similar work" }).click();
    expect(await axeViolations(page)).toEqual([]);
    await page.getByRole("link", { name: "=first and second" }).click();
    const text = await page.locator("main").innerText();
    expect(text).toContain(MARKUP);
    expect(text).toContain(
      "the grader found in both: went S, E, N, W. It found that in no other submission.",
    );
    expect(text).not.toMatch(/third|fourth/);
    expect(await axeViolations(page)).toEqual([]);
    await page.setViewportSize({ width: 360, height: 700 });
    expect((await page.locator(".lines").first().boundingBox()).width).toBeGreaterThan(300);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
