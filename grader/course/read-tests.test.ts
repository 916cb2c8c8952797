import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "#testing/folders";
import { loadCourse } from "./course.ts";

const MODEL = { "solution/a.cpp": "int main() {}\n" };
const CASE = { "t/a.in": "1\n", "t/a.out": "2\n" };

function load(line: string, files = {}, top = "files: [a.cpp]") {
  const text = `assignment: custom\n${top}\nlines:\n  io: { title: IO, points: 40, ${line} }\n`;
  return loadCourse({ rubric: join(folderWith({ ...files, "rubric.yaml": text }), "rubric.yaml") });
}
const generator = (body: string) => ({ ...MODEL, "g.mjs": `export default (fc) => ${body};` });

test.each([
  ["cases: t", {}, /line 4: lines.io.cases: .*t is not a folder/],
  ["cases: t", { "t/inner/a.in": "", "t/notes.txt": "" }, /holds no cases/],
  ["cases: t", { "t/a.in": "" }, /a.in has no expected output/],
  ["cases: t", { ...CASE, "t/b.out": "" }, /b.out has no input/],
  ["cases: t", { ...CASE, "t/a.ans": "3" }, /a.out is a second expected output/],
  ["cases: t", { ...CASE, "t/a.args": "'open" }, /a.args: .*as in a shell/],
  ["cases: t", { ...CASE, "t/b.in": "x".repeat(5 << 20) }, /b.in is larger than the limit of 4 MB/],
  ["cases: t", { ...CASE, "provided/a.cpp": "" }, /would replace what students hand in/],
  ["generate: g.mjs", MODEL, /g.mjs does not exist/],
  ["generate: g.mjs", { "g.mjs": "export default (fc) => fc.string();" }, /needs a model solution/],
  ["generate: g.mjs", generator("fc.nat().map(() => { throw Error('oops'); })"), /g.mjs .*: oops/],
  ["generate: g.mjs", generator("fc.nat()"), /map that to a string/],
  ["generate: g.mjs", generator("'1 2'"), /must return an arbitrary/],
  ["generate: g.mjs", generator("fc.nat().map(() => String(Math.random()))"), /vary from run to run/],
  ["generate: g.mjs", generator("fc.constant({ files: { '../x': '' } })"), /not a plain path/],
  ["test: t.cpp", {}, /t.cpp does not exist/],
  ["test: [t.cpp, solution/a.cpp]", { ...MODEL, "t.cpp": "" }, /is the model's/],
])("`%s` with bad files is refused (%#)", async (line, files, message) => {
  await expect(load(line, files)).rejects.toThrow(message);
});

test("cases are the same however they were saved, and their content is in the digest", async () => {
  const digestOf = async (files) => (await load("cases: t", files)).rubric.digest;
  const digest = await digestOf(CASE);
  expect(await digestOf({ "t/a.IN": "\ufeff1\r\n", "t/a.ans": "2\r\n", "t/.DS_Store": "" })).toBe(digest);
  for (const change of [{ "t/a.out": "3\n" }, { "t/a.files/x": "" }, { "provided/words.txt": "" }, MODEL])
    expect(await digestOf({ ...CASE, ...change })).not.toBe(digest);
});

test("the defaults follow the rubric: its language, its total and the lines that it names", async () => {
  const { rubric } = await load("cases: t", CASE, "files: [a.c]");
  expect(rubric).toMatchObject({ total: 40, build: { compiler: "gcc", linkFlags: ["-lm"] } });
  expect(Object.entries(rubric.lines)).toMatchObject([
    ["io", {}],
    ["compiles", { points: 10 }],
  ]);
  await expect(load("cases: t", CASE, "")).rejects.toThrow(/files: name the C or C\+\+ files/);
});
