import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { afterEach, beforeEach, expect, test } from "vitest";
import { addDecisions, decisionsOn } from "#testing/class-folder";
import { signed } from "#testing/sample-results";
import type { Decision } from "../model/decision.ts";
import { InputError } from "../model/errors.ts";
import { Arrivals } from "./arrivals.ts";

const readDecisions = async (outDir, id) => decisionsOn(outDir, id);

let out: string;
beforeEach(async () => {
  out = await mkdtemp(join(tmpdir(), "decisions-"));
});
afterEach(() => rm(out, { recursive: true }));

const comment = (id: string, minute = 0): Decision => ({
  ...signed(id, minute),
  kind: "comment",
  text: `a\n${id}`,
});
const line = (fields: object): string => JSON.stringify({ ...comment("a"), version: 1, ...fields });

async function write(text: string): Promise<string> {
  await mkdir(join(out, "decisions"), { recursive: true });
  const file = join(out, "decisions", "student.jsonl");
  await writeFile(file, text);
  return file;
}

test("reading finds nothing in a new folder, and makes nothing", async () => {
  expect(await readDecisions(out, "student")).toEqual([]);
  expect(await readdir(out)).toEqual([]);
});

test("decisions come back oldest first, and each save is noticed once", async () => {
  addDecisions(out, new Map([["student", [comment("late", 5)]]]));
  const arrivals = new Arrivals(out);
  addDecisions(out, new Map([["student", [comment("early", 1)]]]));
  expect(await readDecisions(out, "student")).toEqual([comment("early", 1), comment("late", 5)]);
  expect(arrivals.isUnchanged()).toBe(false);
  const passed = [];
  for (const _ of ["first", "again"]) arrivals.pass(({ added }) => passed.push(...added.values()) >= 0);
  expect([passed, arrivals.isUnchanged()]).toEqual([[[comment("early", 1)]], true]);
});

test("an action is one file, however many it touches, and a copy of that file counts for nothing", async () => {
  addDecisions(out, new Map(["ann", "bo"].map((id) => [id, [comment("a")]])));
  const [name, ...others] = await readdir(join(out, "decisions"));
  await cp(join(out, "decisions", name), join(out, "decisions", `copy of ${name}`));
  expect([others, decisionsOn(out, "ann"), decisionsOn(out, "bo")]).toEqual([
    [],
    [comment("a")],
    [comment("a")],
  ]);
});

test("an id that reads as a path stays inside the folder", async () => {
  addDecisions(out, new Map([["../outside", [comment("a")]]]));
  expect(await readdir(out)).toEqual([".cache", "decisions"]);
  expect(await readDecisions(out, "../outside")).toHaveLength(1);
});

test("an editor's BOM, CRLF, missing last newline and extra fields are kept and do no harm", async () => {
  const text = `\ufeff${line({})}\r\n\r\n${line({ remark: "kept" })}`;
  const file = await write(text);
  addDecisions(out, new Map([["student", [comment("b", 1)]]]));
  expect(await readDecisions(out, "student")).toEqual([comment("a"), comment("b", 1)]);
  expect((await readFile(file, "utf8")).startsWith(text)).toBe(true);
});

test.each([
  ["a cut line", line({}).slice(0, 30), /line 1, is damaged \(it is not JSON\).*restore/],
  ["a missing field", line({ text: undefined }), /is damaged \(text: /],
  ["a time that is none", line({ at: "Tuesday" }), /is damaged \(at: /],
  ["a conflict", `${line({})}\n<<<<<<< HEAD\n`, /line 2, is part of a git conflict.*both sides/],
  ["a newer format", line({ version: 4, kind: "new" }), /newer maze-grader. Upgrade/],
  ["two edits of one line", `${line({})}\n${line({ text: "b" })}`, /line 2, is another version/],
])("%s is an error that names the file, which is left alone", async (_, text, message) => {
  const file = await write(text);
  const error = await readDecisions(out, "student").catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(file);
  expect(error.message).toMatch(message);
  expect(await readFile(file, "utf8")).toBe(text);
});

test.each([
  ["a file that both create", []],
  ["a file that both add to", [comment("shared")]],
])("git merges two TAs' decisions in %s", async (_, shared) => {
  const env = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args: string[]): Promise<unknown> =>
    execa("git", ["-c", "user.name=ta", "-c", "user.email=ta@example.invalid", ...args], { cwd: out, env });
  const commit = async (decisions: Decision[]): Promise<void> => {
    if (decisions.length > 0) addDecisions(out, new Map([["student", decisions]]));
    await git("add", ".");
    await git("commit", "--allow-empty", "-m", "Decide");
  };
  await writeFile(join(out, ".gitignore"), ".cache");
  await git("init", "-b", "first");
  await commit(shared);
  await git("branch", "second");
  await commit([comment("first", 2)]);
  await git("switch", "second");
  const undo: Decision = { ...signed("undo", 3), kind: "undo", undoes: "shared" };
  await commit([comment("second", 1), undo]);
  await git("merge", "first", "-m", "Merge");
  const merged = [...shared, comment("second", 1), comment("first", 2), undo];
  expect(await readDecisions(out, "student")).toEqual(merged);
});
