import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { withRecordedReplies } from "#testing/compiler-replies";
import { IS_THOROUGH } from "#testing/depth";
import { MENDS_FOLDER, mendExamples } from "#testing/mend-examples";
import { rubric } from "#testing/sample-results";
import { sourceFile } from "../model/submission.ts";
import { inspectHost } from "../sandbox/host.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { readSources } from "../source/source.ts";
import { courseBuild, logOf, withoutIncludedUnits } from "./course-build.ts";
import { diagnosticsIn } from "./diagnostics.ts";
import { MENDING_LIMITS, mendBuild } from "./mend-build.ts";
import { Toolchain } from "./toolchain.ts";
import { Workbench } from "./workbench.ts";

const RECIPES = [
  { compiler: process.env.CXX ?? "g++", flags: ["-std=c++11", "-Wall"], linkFlags: [] },
  { compiler: "gcc", flags: ["-ansi", "-pedantic", "-Wall", "-Werror"], linkFlags: [] },
];
const courses = await Promise.all(
  RECIPES.map(async (build) => ({
    build,
    toolchain: new Toolchain(await Sandbox.open(inspectHost(build.compiler, "bubblewrap"))),
  })),
);
afterAll(() => {
  for (const { toolchain } of courses) toolchain.sandbox.close();
});

function mended(
  files,
  { save = (text) => Buffer.from(text), links = false, fixed = [], prepare = (_) => {} } = {},
) {
  const { build: recipe, toolchain } = courses[Number("main.c" in files)];
  return toolchain.sandbox.withBox(async (box) => {
    const bench = new Workbench(box, toolchain, {
      ...rubric,
      build: recipe,
    });
    bench.links = links;
    prepare(bench);
    const sources = await readSources(
      Object.entries(files).map(([name, text]) => sourceFile(name, name, save(text))),
    );
    const own = await withoutIncludedUnits(await courseBuild(bench, sources, { isTrial: true }));
    expect(own.succeeded, "the example builds as it is").toBe(false);
    const stage = vi.spyOn(bench, "stage");
    const { build, changes } = (await mendBuild(bench, own, fixed)) ?? {};
    const texts = build?.sources.map(({ name, text }) => [
      name,
      Buffer.from(text, "latin1").toString().replaceAll("\r", ""),
    ]);
    return {
      files: texts ? Object.fromEntries(texts) : files,
      builds: build?.succeeded ?? false,
      changes,
      warnings: build && diagnosticsIn(logOf(build)).map(({ message }) => message),
      cost: stage.mock.calls.length,
    };
  });
}

/** About half the examples have Windows line ends, and `test:thorough` swaps them. */
const examples = mendExamples().map(({ title, ...each }) => ({
  title,
  ...each,
  ending: (title.length + Number(IS_THOROUGH)) % 2 ? "\n" : "\r\n",
}));

const replaying = withRecordedReplies(join(MENDS_FOLDER, "compiler-replies.br"));

test.each(examples)("$mend: $title", async ({ before, after, builds, links, save, ending }) => {
  const saveWithEnding = (text) => save(text.replaceAll("\n", ending));
  const result = await replaying((prepare) => mended(before, { links, prepare, save: saveWithEnding }));
  expect(result).toMatchObject({ files: after, builds });
});

test("every mend has a table of examples", () => {
  const listed = readFileSync(join(MENDS_FOLDER, "all.ts"), "utf8").matchAll(/^import \{.*"\.\/(.*)\.ts"/gm);
  expect(readdirSync(MENDS_FOLDER)).toEqual(
    expect.arrayContaining([...listed].map(([, name]) => `${name}.yaml`)),
  );
});

test("mends several faults in one file, and says what it did", async () => {
  const code = '#include "stdafx.h"\n#include < cstdio >\nvoid main() {\n  puts(“a”)\n  getch();\n';
  const { files, builds, changes } = await mended({ "main.cpp": code });
  expect(files["main.cpp"]).toBe('\n#include <cstdio>\nint main() {\n  puts("a");\n  (void)0;\n}\n');
  expect([builds, changes?.length]).toEqual([true, 6]);
});

test("keeps the student's warnings, and none that a mend brought in", async () => {
  const code = '#include "pch.h"\nint main() {\n  int idle;\n  int pause = 5;\n  Sleep(pause);\n}\n';
  expect((await mended({ "main.cpp": code })).warnings).toEqual([
    expect.stringContaining("unused variable 'idle'"),
  ]);
});

test("never changes a file of the course", async () => {
  const files = {
    "list.h": "void add(int);\nstruct A { void f(int); };\n",
    "main.cpp": '#include "list.h"\nvoid A::f(int&) {}\n',
  };
  expect(await mended(files, { fixed: ["list.h"] })).toMatchObject({ files, builds: false });
});

test("28 misspelt names take one try, after that of a newer standard", async () => {
  const lines = Array.from({ length: 28 }, (_, index) => `int f${index}(int row) { return Row; }\n`);
  expect(await mended({ "main.cpp": lines.join("") })).toMatchObject({ builds: true, cost: 2 });
});

const ONE_AT_A_TIME = {
  "main.cpp": Array.from({ length: 40 }, (_, index) => `int a${index} = 0\n`).join(""),
};

test("gives up on a file whose errors the compiler tells one at a time", async () => {
  expect(await mended(ONE_AT_A_TIME)).toMatchObject({ builds: false, cost: MENDING_LIMITS.tries + 1 });
});

test("keeps no mend once the compiler's time has run out", async () => {
  const prepare = (bench) => {
    const inTurn = bench.inTurn.bind(bench);
    bench.inTurn = async (work) => ({
      ...(await inTurn(work)),
      cpuSeconds: bench.rubric.limits.compileSeconds - 1,
    });
  };
  expect(await mended(ONE_AT_A_TIME, { prepare })).toMatchObject({
    files: ONE_AT_A_TIME,
    changes: undefined,
    cost: 4,
  });
});
