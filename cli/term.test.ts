import { chmodSync, cpSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { assignmentNamed } from "#grader/assignments/registry";
import { openDownload } from "#grader/intake/download";
import { isWaiting } from "#grader/model/results";
import { grade, resultsIn } from "#testing/cli";
import { downloadOf, inFolder, renamed, zipOf } from "#testing/downloads";
import { fixture, writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";
import { act } from "#testing/ta";
import { openDownloads } from "#workflows/read-downloads";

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

test("several downloads are one class, in which the newest work counts", () => {
  const { scores, read } = week();
  expect(scores()).toEqual({ ann: 100, bob: 100, cy: 100, di: 90 });
  expect(firstRun).toContain("Newer work counts for ann (extensions)");
  expect(read("grades.csv")).toMatch(
    /,download,ungraded\nann,.*,extensions,\nbob,.*,section1.zip,\ncy,.*,section2.zip,\n/,
  );
  expect(read("students/ann.html")).toContain("Replaces earlier work, which scored 90");
  expect(read("students/ann.html")).not.toContain("section1");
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
    const { entries, close } = await openDownload(folder);
    expect(entries.map(({ download }) => download)).toEqual([0, 0, 1, 1].map((at) => SECTIONS[at]));
    await close();
    writeFiles(folder, { "section2.zip": await zip("ann", "di") });
    await expect(openDownload(folder)).rejects.toThrow(/ann.* is in both section1.zip and section2.zip/);
  },
);

test("work stays until newer work replaces it, and replaced files come back only when chosen", async () => {
  const { cwd, run, scores } = week();
  const whole = scores();
  expect((await run("section1.zip")).stdout).toContain("stays: ann (extensions)");
  rmSync(join(cwd, "extensions/ann"), { recursive: true });
  writeFiles(cwd, { ...inFolder("extensions/di", model), "extensions/bob/.DS_Store": "" });
  await run("extensions", ...SECTIONS);
  expect(scores()).toEqual({ ...whole, di: 100 });
  await run("section1.zip", "--only", "ann");
  await run();
  expect(scores()).toEqual({ ...whole, ann: 90, di: 100 });
});

test("what --only adds stays, and brings in nobody else", async () => {
  const { cwd, run, scores } = week();
  writeFiles(cwd, { ...inFolder("mail/di", model), ...inFolder("mail/ed", south) });
  await run("mail", "--only", "di");
  await run(...SECTIONS);
  await run();
  expect(scores()).toEqual({ ann: 100, bob: 100, cy: 100, di: 100 });
});

test("the rubric stays until another is named, also in a copy of the whole folder", async () => {
  const { cwd, run, scores } = week();
  writeFiles(cwd, {
    "own/marked.yaml": "generatedMazes: 0\nlines: { style: { title: Style, points: 10, by: ta } }",
  });
  await run("--rubric", "own/marked.yaml");
  const clone = folderWith();
  cpSync(cwd, clone, { recursive: true });
  expect((await run("section1.zip")).stderr).toContain("Using own/marked.yaml");
  expect(scores().bob).toBe("waits");
  rmSync(join(cwd, "own"), { recursive: true });
  expect(await run()).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("own/marked.yaml has vanished"),
  });
  expect((await grade(["--out", "../graded"], { cwd: join(clone, "own") })).stderr).toContain(
    "Using marked.yaml",
  );
  await run("section1.zip", "--replace");
  expect(scores()).toEqual({ ann: 90, bob: 100 });
});

test("a vanished download stops a bare run, and no run that names another", async () => {
  const { cwd, run, scores } = week();
  const whole = scores();
  rmSync(join(cwd, "section2.zip"));
  expect(await run()).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("section2.zip has vanished"),
  });
  expect([(await run("extensions")).exitCode, scores()]).toEqual([0, whole]);
});

test("a student leaves with their own download, but not most of the class, and that can be taken back", async () => {
  const { cwd, run, scores } = week();
  const whole = scores();
  const ed = await zipOf(await downloadOf("folders", { ed: { "maze.cpp": "" }, flo: { "maze.cpp": "" } }));
  writeFiles(cwd, { "section1.zip": ed, "section2.zip": ed });
  expect(await run(...SECTIONS)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("drop 3 of the 4"),
  });
  expect((await run("extensions", "--assignment", "creature")).stderr).toContain("its own --out");
  expect(scores()).toEqual(whole);
  expect((await run("section1.zip")).stdout).toMatch(
    /bob: no longer in the class.*grade restore --number 1/s,
  );
  expect(scores()).toEqual({ ann: 100, cy: 100, di: 90, ed: 0, flo: 0 });
  await run("restore", "--number", "1");
  expect(scores()).toEqual(whole);
});

test("two people under one folder name wait, until one folder is renamed", async () => {
  const { cwd, run, scores, read } = week();
  const by = (name, files) => ({ ...files, "maze.h": `// Name: ${name} Smith\n${files["maze.h"]}` });
  writeFiles(cwd, { ...inFolder("s1/smith", by("Ann", model)), ...inFolder("s2/smith", by("Bo", south)) });
  expect((await run("s1", "s2")).stdout).toContain("smith: the headers in s1 and s2 name different people");
  await run();
  expect(scores().smith).toBe("waits");
  expect(read("students/smith.html")).not.toMatch(/(Ann|Bo) Smith/);
  renameSync(join(cwd, "s1/smith"), join(cwd, "s1/smith-ann"));
  await run("s1");
  expect(scores()).toMatchObject({ smith: 90, "smith-ann": 100 });
});

test("a new folder is private, and a mode that the user set stays", async () => {
  const { out, run } = week();
  expect(statSync(join(graded, "graded")).mode & 0o777).toBe(0o700);
  chmodSync(out, 0o750);
  await run();
  expect(statSync(out).mode & 0o777).toBe(0o750);
});

test("a damaged record stops a run, and a check never takes a class's folder", async () => {
  const { out, run, read } = week();
  const csv = read("grades.csv");
  expect((await run("check", "extensions/ann", "--out", "graded")).stderr).toContain(
    "holds a class's results",
  );
  writeFileSync(join(out, "findings.json"), "{");
  expect(await run("extensions")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("is damaged"),
  });
  expect(read("grades.csv")).toBe(csv);
  expect((await run(...SECTIONS, "extensions", "--replace")).exitCode).toBe(0);
});

test("submissions that vanish while they are read replace no result", async () => {
  const { cwd, out } = week();
  const path = join(cwd, "extensions");
  const opened = await openDownloads(out, [path], [{ path: "../extensions" }]);
  renameSync(path, join(cwd, "away"));
  await expect(opened.read(assignmentNamed("findexit"))).rejects.toThrow(/no result was replaced/);
});

test("a renamed student waits until her decisions are moved, and later ones follow", async () => {
  const { cwd, out, run, scores } = week();
  await act(out, "ann", late);
  renameSync(join(cwd, "extensions/ann"), join(cwd, "extensions/Ann"));
  expect((await run("section2.zip", "extensions", "--replace")).stdout).toContain(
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
  await run("canvas", "--replace");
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
  await run(...SECTIONS, "--replace");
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
