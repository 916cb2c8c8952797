import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { classWith, folderWith } from "#testing/folders";
import { gradeClass } from "#workflows/grade-in-memory";

/** Each student's lines by id, with `lost` for those that did not pass. */
async function graded(rubric: string, course, students) {
  const home = folderWith({ ...course, "rubric.yaml": `assignment: custom\n${rubric}` });
  const results = await gradeClass(classWith(students), { rubric: join(home, "rubric.yaml") });
  return Object.fromEntries(
    results.students.map(({ id, score, lines }) => {
      const lost = lines
        .filter(({ verdict }) => verdict !== "pass")
        .map((line) => `${line.id} ${line.verdict}`);
      return [id, { score, lost, ...Object.fromEntries(lines.map((line) => [line.id, line])) }];
    }),
  );
}

const inC = (body: string) =>
  `#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\nint main(int count, char** words) {\n${body}\n}\n`;
const twice = (change = "") => inC(`int n; scanf("%d", &n); ${change}\nprintf("%d\\n", 2 * n);`);
const NUMBERS = "export default (fc) => fc.nat(100000).map((n) => n + '\\n');";

test("cases and generated inputs judge a C program", async () => {
  const files = { "twice.c": twice("if (n >= 500) n++;") };
  const got = await graded(
    `files: [twice.c]\nlimits: { cpuSeconds: 1 }\nlines:
  io: { title: IO, points: 10, upTo: 30, cases: t }
  any: { title: Any, points: 70, generate: g.mjs }`,
    {
      "t/a.in": "1",
      "t/a.out": "2",
      "t/b.in": "2",
      "t/c.in": "3",
      "g.mjs": NUMBERS,
      "solution/twice.c": twice(),
    },
    {
      misnamed: { "Lab 1/hw.c": twice('if (n == 1) { puts("2  \\r\\n"); return 3; }') },
      large: files,
      "large-too": { "twice.c": twice("n += n > 499;"), "scratch.c": "int main() { broken" },
      crashes: { "twice.c": twice("if (n == 2) *(int*)0 = 1;") },
      hangs: { "twice.c": twice("while (n == 1);") },
      unbuilt: { "twice.c": twice().replace("n);\n}", "n)\n}") },
      empty: { "twice.c": "/* later */" },
    },
  );
  expect(got.misnamed).toMatchObject({
    score: 100,
    io: { notes: [{ message: expect.stringContaining("status 3") }] },
  });
  expect(got.large).toMatchObject({
    score: 30,
    any: { evidence: [{ input: "500\n", expected: "1000\n", actual: "1002\n" }] },
  });
  expect([got.large.any.mistake, got["large-too"].any.mistake]).toEqual(
    Array(2).fill('prints "1002" on "500"'),
  );
  expect(got.crashes.io).toMatchObject({
    deducted: 10,
    mistake: "segmentation fault on b",
    evidence: [{ line: 5 }],
  });
  expect(got.hangs.io).toMatchObject({ deducted: 10, mistake: "endless loop on a" });
  expect(got.unbuilt.lost).toEqual(["compiles fail"]);
  expect(got.empty.score).toBe(0);
  const { stdout } = await execa("sh", ["-c", got.large.any.evidence[0].reproduce], {
    cwd: folderWith(files),
  });
  expect(stdout).toBe("1002");
});

test("what the runner leaves on the stack fails no case", async () => {
  const got = await graded(
    "files: [a.c]\nlines:\n  io: { title: IO, points: 100, cases: t }",
    { "t/a.in": "", "t/a.out": "0" },
    {
      unset: {
        "a.c": inC('char s[6000]; int n = 0; for (int i = 0; i < 5000; i++) n += !!s[i]; printf("%d", n);'),
      },
    },
  );
  expect(got.unset.lost).toEqual([]);
});

test("code that does not build is still work for the TAs to mark", async () => {
  const got = await graded(
    "files: [a.c]\nlines:\n  style: { title: Style, points: 100, by: ta }",
    {},
    { broken: { "a.c": "int one() { return unknown; }" } },
  );
  expect(got.broken.lost).toEqual(["style review", "compiles fail"]);
});

test("a case has arguments and files, and the commands give the same", async () => {
  const cat = (more: string) => ({
    "cat.c": inC(`FILE* f = fopen(words[1], "r"); int c; while ((c = getc(f)) > 0) putchar(c); ${more}`),
  });
  const text = "-5% 'é' \\n\n";
  const got = await graded(
    "files: [cat.c]\nlines:\n  io: { title: IO, points: 10, cases: t }",
    {
      "t/a.args": '"my data/x.txt"',
      "t/a.files/my data/x.txt": text,
      "t/a.out": text,
      "t/b.args": "given.txt",
      "t/b.out": "hi",
      "provided/given.txt": "hi",
    },
    { right: cat(""), wrong: cat("if (words[1][0] == 'm') puts(\"more\");") },
  );
  expect(got.right.lost).toEqual([]);
  const [evidence] = got.wrong.io.evidence;
  expect(evidence).toMatchObject({ args: ["my data/x.txt"], files: { "my data/x.txt": text } });
  const cwd = folderWith(cat('puts("more");'));
  expect((await execa("sh", ["-c", evidence.reproduce], { cwd })).stdout).toBe(`${text}more`);
});

test("a test is built without the student's main, fails alone, and cannot be read", async () => {
  const test = (check: string) => `#include <cassert>\n#include "sums.h"\nint main() { assert(${check}); }\n`;
  const work = (one: string, rest = "int two() { return 2; }") => ({
    "sums.cpp": `#include <cstdlib>\n#include "sums.h"\nint one() { ${one} }\n${rest}\n`,
  });
  const got = await graded(
    `files: [sums.cpp]\nlines:
  one: { title: One, points: 40, test: t/one.cpp }
  two: { title: Two, points: 40, test: t/sums.cpp }
  inside: { title: Inside, points: 20, test: t/inside.cpp }`,
    {
      "provided/sums.h": "int one();\nint two();\n",
      "t/one.cpp": test("one() == 1"),
      "t/sums.cpp": test("two() == 2"),
      "t/inside.cpp": '#include "../solution/sums.cpp"\nint main() { return one() == 1 ? 0 : 256; }\n',
      "solution/sums.cpp": work("return 1;")["sums.cpp"],
    },
    {
      "own-main": {
        ...work("return 1;", "int two() { return 2; }\nint main() { return 1; }"),
        "sums.h": "broken",
      },
      missing: work("return 1;", ""),
      exits: work("std::exit(0);"),
      wrong: work("return 7;"),
      peeks: work('return std::system("ls ../*/one.cpp") != 0;'),
    },
  );
  expect([got["own-main"].lost, got.peeks.lost, got.missing.lost]).toEqual([[], [], ["two fail"]]);
  expect(got.missing.two.evidence[0].message).toContain("two() is not defined");
  expect(got.exits.one.evidence[0].message).toContain("exit(0)");
  expect(got.wrong.lost).toEqual(["one fail", "inside fail"]);
  expect(got.wrong.one.evidence[0].log).toContain("one() == 1");
});

test("a framework's main is compiled apart, unless the test needs it whole", async () => {
  const framework =
    "int run();\n#ifdef CATCH_CONFIG_MAIN\n#define EXTRA 1\nint main() { return run(); }\n#endif\n";
  const test = (value: string) =>
    `#define CATCH_CONFIG_MAIN\n#include "catch.hpp"\n#include "one.h"\nint run() { return one() != ${value}; }\n`;
  const got = await graded(
    "files: [one.h]\nlines:\n  apart: { title: A, points: 1, test: t/a.cpp }\n  whole: { title: W, points: 1, test: t/w.cpp }",
    { "provided/catch.hpp": framework, "t/a.cpp": test("1"), "t/w.cpp": test("EXTRA") },
    { right: { "One.hpp": "int one() { return 1; }" }, wrong: { "one.h": "int one() { return 2; }" } },
  );
  expect([got.right.lost, got.wrong.lost]).toEqual([[], ["apart fail", "whole fail"]]);
});

test("a template's source file is compiled only through its header", async () => {
  const work = (value: string) => ({
    "box.h": '#pragma once\ntemplate <class T> T same(T);\n#include "box.cpp"\n',
    "box.cpp": `#include "box.h"\ntemplate <class T> T same(T value) { return ${value}; }\n`,
  });
  const got = await graded(
    "files: [box.h, box.cpp]\nlines:\n  same: { title: Same, points: 1, test: t.cpp }",
    { "t.cpp": '#include "box.h"\nint main() { return same(3) != 3; }\n' },
    { right: work("value"), wrong: work("T()") },
  );
  expect([got.right.lost, got.wrong.lost]).toEqual([[], ["same fail"]]);
});

test("memory, warnings and documented judge only the student's code", async () => {
  const work = (body: string, comment = "// Doubles a number.\n") => ({
    "twice.c": `#include <stdlib.h>\n${comment}int twice(int n) {\n${body}\nreturn 2 * n; }\n`,
  });
  const got = await graded(
    "files: [twice.c]\nlines:\n  io: { title: IO, points: 50, cases: t }\n  memory:\n  warnings:\n  documented:",
    {
      "provided/main.c": `int twice(int);\n${inC('int n; scanf("%d", &n); printf("%d", twice(n));')}`,
      "t/a.in": "4",
      "t/a.out": "8",
    },
    {
      clean: work(""),
      overruns: work("int* p = malloc(16); p[n] = 1; free(p);"),
      untidy: work("int unused;", ""),
    },
  );
  expect([got.clean.lost, got.untidy.lost]).toEqual([[], ["warnings fail", "documented fail"]]);
  expect(got.overruns).toMatchObject({
    lost: ["memory fail"],
    memory: { evidence: [{ input: "4", line: 4 }] },
  });
});

test.each([
  ["cases: t", twice("n++;"), /t \(the line io\): the model solution fails on a/],
  ["generate: g.mjs", twice("abort();"), /g.mjs .*the model solution fails on the input/],
  ["generate: g.mjs", twice("srand(time(0)); n = rand();"), /varies from run to run/],
  ["cases: t, answer: Sum", twice(), /matches nothing/],
  ["test: t.c", twice(), /t.c .*fails it.*returned 1/],
  ["cases: t", "int main() { broken }", /model solution in .* must build/],
])("`%s` stops the run when it is the instructor's fault (%#)", async (line, model, message) => {
  const course = { "t/a.in": "1", "t/a.out": "2", "g.mjs": NUMBERS, "t.c": "int main() { return 1; }" };
  const rubric = `files: [twice.c]\nlines:\n  io: { title: IO, points: 10, ${line} }`;
  const grading = graded(rubric, { ...course, "solution/twice.c": model }, { one: { "twice.c": twice() } });
  await expect(grading).rejects.toThrow(message);
});
