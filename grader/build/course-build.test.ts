import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { onBench } from "#testing/bench";
import { folderWith } from "#testing/folders";
import { sourcesOf } from "#testing/snippets";
import { compiles } from "./compiles.ts";
import { courseBuild, objectsOf } from "./course-build.ts";

const C = { compiler: "gcc", flags: ["-ansi", "-pedantic", "-Wall", "-Werror"], linkFlags: ["-lm"] };
const ONLY_C =
  "#include <stdlib.h>\nint *one(void) { int *new = malloc(sizeof *new); *new = 1; return new; }\n";

test("gcc builds .c files as C, and the runner with them", () =>
  onBench(C, async (bench) => {
    const main = "int *one(void);\nint main(void) { return *one() - 1; }\n";
    expect((await courseBuild(bench, await sourcesOf({ "one.c": ONLY_C, "main.c": main }))).succeeded).toBe(
      true,
    );
    await expect(bench.toolchain.runner()).resolves.toMatch(/\.so$/);
  }));

test("a test in C++ links with work in C", () =>
  onBench(C, async (bench) => {
    const test = 'extern "C" int *one();\nint main() { auto *copy = new int(*one()); return *copy - 1; }\n';
    const build = await courseBuild(bench, await sourcesOf({ "one.c": ONLY_C, "test.cpp": test }));
    expect([build.succeeded, objectsOf(build, () => false).length]).toEqual([true, 2]);
  }));

test.each([
  [{ "one.c": ONLY_C }, undefined],
  [{ "one.h": "#pragma once\nint one(void);\n" }, undefined],
  [{ "one.h": "int one(void)\n" }, "one.h -fsyntax-only"],
])("files that need only compile need no main: %j", (files, command) =>
  onBench(C, async (bench) => {
    bench.links = false;
    const build = await courseBuild(bench, await sourcesOf(files));
    expect([build.succeeded, build.program]).toEqual([!command, undefined]);
    if (command) expect(compiles(build, bench.rubric, false).evidence[0].reproduce).toContain(command);
  }),
);

test("plain char is signed, even with a compiler whose own is not", async () => {
  const code = "int main() { char end = -1; return end != -1; }\n";
  await onBench({ compiler: unsignedCompiler() }, async (bench) => {
    const { program } = await courseBuild(bench, await sourcesOf({ "main.cpp": code }));
    expect(() => execFileSync(program.path)).not.toThrow();
  });
});

function unsignedCompiler() {
  const home = folderWith({ "bin/g++": '#!/bin/sh\nexec /usr/bin/g++ -funsigned-char "$@"\n' });
  for (const path of ["", "bin", "bin/g++"]) chmodSync(join(home, path), 0o755);
  return join(home, "bin/g++");
}

test.each([
  [false, 1],
  [true, 2],
])("with a spare processor (%s), %i files are compiled at a time", (isSpare, expected) =>
  onBench(C, async (bench) => {
    bench.hasSpareCore = () => isSpare;
    const execute = bench.box.execute.bind(bench.box);
    let [running, most] = [0, 0];
    bench.box.execute = (command) => {
      most = Math.max(most, ++running);
      return execute(command).finally(() => running--);
    };
    await courseBuild(bench, await sourcesOf({ "a.c": "a", "b.c": "b", "c.c": "c" }));
    expect(most).toBe(expected);
  }),
);
