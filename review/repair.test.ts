import { cpSync, existsSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { isWaiting } from "#grader/model/results";
import { launchBrowser, saving } from "#testing/browser";
import { decisionsOn, openResults } from "#testing/class-folder";
import { grade } from "#testing/cli";
import { inFolder } from "#testing/downloads";
import { edited, fixture, writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";
import { act, commit, git, uploads } from "#testing/ta";

const model = fixture("findexit/model");
const broken = edited(model, "maze.cpp", "::FindExit", "::FindExit oops");
const mend = {
  kind: "repair",
  keep: ["maze.h", "proj5.cpp"],
  files: uploads({ "maze.cpp": model["maze.cpp"] }),
};

const onlyNode = folderWith();
symlinkSync(process.execPath, join(onlyNode, "node"));
const withOnlyNode = (args, cwd) => grade(args, { cwd, env: { PATH: onlyNode } });

/** The instructor's course repo, with a graded class. */
const course = folderWith();
const outOf = (repo) => join(repo, "graded");
const gradeIn = (repo, id) => openResults(outOf(repo)).students.find((each) => each.id === id);

async function clone() {
  const repo = folderWith();
  await git(repo, "clone", course, ".");
  return repo;
}

async function pull(into, from) {
  await Promise.all([into, from].map((clone) => commit(clone)));
  await git(into, "pull", "--no-rebase", "--no-edit", from, "main");
}

beforeAll(async () => {
  expect((await withOnlyNode(["init", "findexit"], course)).exitCode).toBe(0);
  writeFiles(course, {
    "rubric.yaml": "generatedMazes: 0",
    "book.csv": "Username,P5\nbroken,\nempty,\n",
    "section1.zip": "",
    "for-moss/broken/maze.cpp": "",
    ...inFolder("class/broken", broken),
    ...inFolder("class/two/v1", model),
    ...inFolder("class/two/v2", broken),
    "class/damaged/work.zip": "PK cut short",
    "class/empty/maze.cpp": "",
  });
  expect((await grade(["class"], { cwd: course })).exitCode).toBe(0);
  await git(course, "init", "-b", "main");
  await commit(course);
});

test("a course repo commits the findings and other files, and no download, gradebook or export", async () => {
  const { stdout } = await git(course, "ls-files");
  const kept = stdout.split("\n").filter((path) => /^(graded|class|for-moss)\/|\.(zip|csv)$/.test(path));
  expect([...new Set(kept.map((path) => path.replace(/[\da-f]{32}$/, "")))]).toEqual([
    "graded/.gitignore",
    "graded/findings.json",
    "graded/other-files/",
  ]);
});

test("a term's folder is committed under any name, without its reports", async () => {
  const repo = await clone();
  await withOnlyNode(["move"], repo);
  mkdirSync(join(repo, "past"));
  renameSync(outOf(repo), join(repo, "past/fall"));
  await commit(repo);
  const before = (await git(course, "ls-files", "graded")).stdout;
  expect((await git(repo, "ls-files", "past")).stdout).toBe(before.replaceAll("graded/", "past/fall/"));
});

test("a TA with only Node stores a repair, which waits until a clone with a compiler has judged it", async () => {
  const [laptop, lab] = [await clone(), await clone()];
  const browser = await launchBrowser();
  const server = withOnlyNode(["review", "--as", "first-ta"], laptop);
  try {
    let printed = "";
    server.stdout.on("data", (text) => (printed += text));
    await expect.poll(() => printed, { timeout: 60_000 }).toContain("Ctrl+C");
    const page = await browser.newPage();
    await page.goto(`${/http:\S+/.exec(printed)[0]}students/broken.html`);
    await page.getByText("Repair the files and judge again").click();
    await page.setInputFiles("[type=file]", {
      name: "maze.cpp",
      mimeType: "text/plain",
      buffer: model["maze.cpp"],
    });
    await saving(page, () => page.getByRole("button", { name: "Build and judge" }).click());
    expect(await page.innerText("#files-to-judge")).toMatch(
      /stored, and wait to be judged. g\+\+ is not installed/,
    );
  } finally {
    await browser.close();
    server.kill();
    await server;
  }
  cpSync(join(course, "book.csv"), join(laptop, "book.csv"));
  const exported = () => withOnlyNode(["export", "--gradebook", "book.csv", "--column", "P5"], laptop);
  expect((await exported()).stdout).toMatch(/1 score .*waits for a TA.*\n {2}broken/s);
  writeFileSync(join(laptop, "maze.txt"), "1 2\nOE\n");
  expect((await withOnlyNode(["solve", "maze.txt"], laptop)).stdout).toContain("Found exit!");

  await pull(lab, laptop);
  await act(outOf(lab), "empty", { kind: "comment", text: "Please write to us." });
  await pull(laptop, lab);
  for (const repo of [laptop, lab]) expect(gradeIn(repo, "broken")).toMatchObject({ score: 75, open: 0 });
  expect((await exported()).stdout).toContain("2 scores");

  await act(outOf(lab), "broken", { kind: "undo", ids: [gradeIn(lab, "broken").decisions[0].decision.id] });
  await pull(laptop, lab);
  expect(gradeIn(laptop, "broken")).toEqual(gradeIn(course, "broken"));
});

test("a chosen version that does not build pays compiles after its repair, and a pulled undo makes it wait", async () => {
  const [first, second] = [await clone(), await clone()];
  const { decisions } = await act(outOf(first), "two", { kind: "pick", candidate: 1 });
  expect(await act(outOf(first), "two", mend)).toMatchObject({ score: 75, open: 0 });
  await pull(second, first);
  expect(gradeIn(second, "two").score).toBe(75);
  await act(outOf(second), "two", { kind: "undo", ids: [decisions[0].decision.id] });
  await pull(first, second);
  expect(gradeIn(first, "two")).toMatchObject({ score: 0, open: 100 });
});

test("a repair that does not build is refused with the compiler's error", async () => {
  const out = outOf(await clone());
  const files = uploads({ "maze.cpp": `${broken["maze.cpp"]}// Still wrong.\n` });
  await expect(act(out, "broken", { ...mend, files })).rejects.toThrow(
    /Not saved.*maze\.cpp does not compile/,
  );
  expect(await decisionsOn(out, "broken")).toEqual([]);
  expect(existsSync(join(out, "decisions", "judged"))).toBe(false);
});

test("supplied files owe nothing for a makefile, and overtake the lines settled without them", async () => {
  const repo = await clone();
  const lines = gradeIn(repo, "damaged").lines.map(({ id }) => id);
  await act(outOf(repo), "damaged", { kind: "verdict", lines, verdict: "fail", reason: "" });
  const supplied = await act(outOf(repo), "damaged", { kind: "supply", keep: [], files: uploads(model) });
  expect([supplied.score, isWaiting(supplied)]).toEqual([100, false]);
});
