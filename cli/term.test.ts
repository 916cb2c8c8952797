import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { quote } from "shlex";
import { beforeAll, expect, test } from "vitest";
import { openClass } from "#grader/intake/open-class";
import { isWaiting } from "#grader/model/results";
import { grade, MAIN, resultsIn } from "#testing/cli";
import { downloadOf, inFolder, renamed, zipOf } from "#testing/downloads";
import { fixture, writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";
import { act } from "#testing/ta";
import { gradeInto } from "#workflows/grade-into";

const [model, south] = [fixture("findexit/model"), fixture("findexit/class/wrong-order")];
const SECTIONS = ["section1.zip", "section2.zip"];
const late = { kind: "deduction", points: 5, reason: "Late." };

/** Two sections and an extension, graded once so that the tests build nothing. */
const graded = folderWith();
let firstRun: string;
beforeAll(async () => {
  writeFiles(graded, {
    "rubric.yaml": "generatedMazes: 0",
    "section1.zip": await zipOf(await downloadOf("folders", { ann: south, bob: model })),
    "section2.zip": await zipOf(await downloadOf("folders", { cy: model, di: south })),
    ...inFolder("extensions/ann", model),
  });
  firstRun = (await grade([...SECTIONS, "extensions/"], { cwd: graded })).stdout;
});

function week() {
  const cwd = folderWith();
  cpSync(graded, cwd, { recursive: true });
  const out = join(cwd, "graded");
  const scores = () =>
    Object.fromEntries(
      resultsIn(out).students.map((each) => [each.id, isWaiting(each) ? "waits" : each.score]),
    );
  return {
    cwd,
    out,
    scores,
    run: (...args) => grade(args, { cwd }),
    read: (name) => readFileSync(join(out, name), "utf8"),
  };
}

test("several downloads are one class, in which the last one named counts", () => {
  const { scores, read } = week();
  expect(scores()).toEqual({ ann: 100, bob: 100, cy: 100, di: 90 });
  expect(firstRun).toContain("the last counts: ann (extensions)");
  expect(read("grades.csv")).toMatch(
    /,download,ungraded\nann,.*,extensions,\nbob,.*,section1.zip,\ncy,.*,section2.zip,\n/,
  );
  expect(read("students/ann.html")).toContain("Replaces the work in section1.zip, which scored 90");
  expect(read("index.html")).toContain("had 90 in section1.zip");
});

test.each(["Canvas", "folders"])(
  "section zips of %s in a folder are opened, unless a student is in both",
  async (format) => {
    const zip = async (...names) =>
      zipOf(await downloadOf(format, Object.fromEntries(names.map((name) => [name, model]))));
    const folder = folderWith({
      "section1.zip": await zip("ann", "bob"),
      "section2.zip": await zip("cy", "di"),
    });
    const { entries, close } = await openClass([folder]);
    expect(entries.map(({ download }) => download)).toEqual([0, 0, 1, 1].map((at) => SECTIONS[at]));
    await close();
    writeFiles(folder, { "section2.zip": await zip("ann", "di") });
    await expect(openClass([folder])).rejects.toThrow(/ann.* is in both section1.zip and section2.zip/);
  },
);

test("a class regrade keeps what --only added, until it names that download", async () => {
  const { cwd, run, scores } = week();
  writeFiles(cwd, { ...inFolder("mail/di", model), ...inFolder("mail/ed", south) });
  for (const id of ["di", "ed"]) await run("mail", "--only", id);
  expect((await run(...SECTIONS)).stdout).toContain("di: --only added this work from mail");
  expect(scores()).toEqual({ ann: 90, bob: 100, cy: 100, di: 100, ed: 90 });
  await run("mail", ...SECTIONS);
  expect(scores()).toMatchObject({ di: 90, ed: 90 });
});

test("a run that drops most of the class asks on a terminal, says so elsewhere, and can be taken back", async () => {
  const { cwd, run, scores } = week();
  const whole = scores();
  const command = [process.execPath, MAIN, "extensions"].map(quote).join(" ");
  const asked = await execa("script", ["-qec", command, "/dev/null"], { cwd, input: "n\n", reject: false });
  expect([asked.exitCode, scores()]).toEqual([2, whole]);
  expect(asked.stdout).toContain("drops 3 of the 4 students");

  expect((await run("extensions")).stdout).toMatch(/drops 3 of the 4.*grade restore --number 1/s);
  expect((await run("extensions", "--assignment", "creature")).stdout).toMatch(
    /replaces the findexit results with creature.*--number 2/s,
  );
  await run("restore", "--number", "1");
  expect(scores()).toEqual(whole);
});

test.each(["results.json", "findings.json"])("--only refuses a damaged %s", async (name) => {
  const { out, run, read } = week();
  const csv = read("grades.csv");
  writeFileSync(join(out, name), "{");
  expect(await run("extensions", "--only", "ann")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("is damaged"),
  });
  expect(read("grades.csv")).toBe(csv);
});

test.each([
  ["for good", false],
  ["for a moment", true],
])("submissions that vanish %s during a run replace no result", async (_, isBack) => {
  const { cwd, out, read } = week();
  const [before, path, away] = [read("findings.json"), join(cwd, "extensions"), join(cwd, "away")];
  const { entries, verify } = await openClass([path]);
  const progress = () => {
    renameSync(path, away);
    return { advance() {}, stop: () => isBack && renameSync(away, path) };
  };
  const run = gradeInto(path, entries, { out, rubric: join(cwd, "rubric.yaml"), progress, verify });
  await expect(run).rejects.toThrow(/no result was replaced/);
  expect(read("findings.json")).toBe(before);
});

test("a renamed student waits until her decisions are moved, and later ones follow", async () => {
  const { cwd, out, run, scores } = week();
  await act(out, "ann", late);
  renameSync(join(cwd, "extensions/ann"), join(cwd, "extensions/Ann"));
  expect((await run("section2.zip", "extensions")).stdout).toContain(
    "no student has the id ann. The name or the files fit Ann",
  );
  expect(scores().Ann).toBe("waits");
  expect((await run("move", "--from", "ann", "--to", "Ann", "--as", "ta")).stdout).toContain(
    "Every decision matches",
  );
  expect(scores().Ann).toBe(95);
  expect((await act(out, "Ann", late)).score).toBe(90);
});

test("decisions follow the files from Canvas's anonymous ids to names", async () => {
  const { cwd, out, run, scores } = week();
  const canvas = (prefix, files) => renamed(files, (name, index) => `canvas/${prefix}_${index}_${name}`);
  writeFiles(cwd, { ...canvas("anon_Xy1", model), ...canvas("anon_Zq2", south) });
  await run("canvas");
  await act(out, "anon_Zq2", late);
  rmSync(join(cwd, "canvas"), { recursive: true });
  writeFiles(cwd, { ...canvas("leeann_1", model), ...canvas("wubo_2", south) });
  await run("canvas");
  await run("move", "--likely", "--as", "ta");
  expect(scores()).toEqual({ leeann_1: 100, wubo_2: 85 });
});

test("a clone that holds only decisions refuses the other assignment", async () => {
  const { cwd, out, run } = week();
  await act(out, "ann", late);
  cpSync(join(out, "decisions"), join(cwd, "clone/decisions"), { recursive: true });
  expect((await run("extensions", "--assignment", "creature", "--out", "clone")).stderr).toContain(
    "decisions on findexit",
  );
});

test("changed files, even in an unreadable archive, wait in grades.csv and stay out of the gradebook", async () => {
  const { cwd, out, run, read } = week();
  writeFiles(cwd, { "extensions/ed.zip": "PK cut short", "book.csv": "Username,P5\nann,\nbob,\ned,\n" });
  await run(...SECTIONS);
  await act(out, "ann", late);
  await run("extensions", "--only", "ed");
  const lines = resultsIn(out).students[0].lines.map(({ id }) => id);
  await act(out, "ed", { kind: "verdict", lines, verdict: "pass", reason: "" });
  writeFiles(cwd, { "extensions/ed.zip": "PK cut later" });
  await run(...SECTIONS, "extensions");
  expect(read("grades.csv").match(/^\w+(?=,.*,files-changed,)/gm)).toEqual(["ann", "ed"]);
  await run("export", "--gradebook", "book.csv", "--column", "P5");
  expect(read("../book-filled.csv")).toBe("Username,P5\nann,\nbob,100\ned,\n");
});
