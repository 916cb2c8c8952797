import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { IS_THOROUGH } from "#testing/depth";
import { MENDS_FOLDER, mendExamples } from "#testing/mend-examples";
import { loadCourse } from "../course/course.ts";
import { sourceFile } from "../model/submission.ts";
import { inspectHost } from "../sandbox/host.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { readSources } from "../source/source.ts";
import { MENDING_LIMITS, mendBuild } from "./mend-build.ts";
import { Toolchain } from "./toolchain.ts";
import { Workbench } from "./workbench.ts";

const { rubric } = await loadCourse({ assignment: "findexit" });
const sandbox = await Sandbox.open(inspectHost(process.env.CXX ?? "g++", "bubblewrap"));
const toolchain = new Toolchain(sandbox);
afterAll(() => sandbox.close());

const mended = (files: Record<string, string>, save = (text: string): Buffer => Buffer.from(text)) =>
  sandbox.withBox(async (box) => {
    const bench = new Workbench(box, toolchain, rubric);
    const stage = vi.spyOn(bench, "stage");
    const sources = await readSources(
      Object.entries(files).map(([name, text]) => sourceFile(name, name, save(text))),
    );
    const { build, changes } = (await mendBuild(bench, sources)) ?? {};
    const texts = build?.sources.map(({ name, text }) => [
      name,
      Buffer.from(text, "latin1").toString().replaceAll("\r", ""),
    ]);
    return {
      files: texts ? Object.fromEntries(texts) : files,
      builds: build?.program?.succeeded ?? false,
      changes,
      cost: stage.mock.calls.length,
    };
  });

const examples = mendExamples();

test.each(examples)("$mend: $title", async ({ before, after, builds, save }) => {
  expect(await mended(before, save)).toMatchObject({ files: after, builds });
});

test.runIf(IS_THOROUGH).each(examples)(
  "$mend: $title, with CRLF",
  async ({ before, after, builds, save }) => {
    expect(await mended(before, (text) => save(text.replaceAll("\n", "\r\n")))).toMatchObject({
      files: after,
      builds,
    });
  },
);

test("every mend has a table of examples", () => {
  const listed = readFileSync(join(MENDS_FOLDER, "all.ts"), "utf8").matchAll(/^import \{.*"\.\/(.*)\.ts"/gm);
  expect(readdirSync(MENDS_FOLDER, { recursive: true })).toEqual(
    expect.arrayContaining([...listed].map(([, name]) => `${name}.yaml`)),
  );
});

test("mends several faults in one file, and says what it did", async () => {
  const code = '#include "stdafx.h"\n#include < cstdio >\nvoid main() {\n  puts(“a”)\n  getch();\n';
  const { files, builds, changes } = await mended({ "main.cpp": code });
  expect(files["main.cpp"]).toBe('\n#include <cstdio>\nint main() {\n  puts("a");\n  getchar();\n}\n');
  expect([builds, changes?.length]).toEqual([true, 7]);
});

test("a misspelt name costs one build, and stays", async () => {
  const files = { "main.cpp": "int main() { int row = 0; return Row; }\n" };
  expect(await mended(files)).toMatchObject({ files, builds: false, cost: 1 });
});

test("gives up on a file whose errors the compiler tells one at a time", async () => {
  const lines = Array.from({ length: 40 }, (_, index) => `int a${index} = 0\n`);
  expect(await mended({ "main.cpp": `${lines.join("")}int main() {}\n` })).toMatchObject({
    builds: false,
    cost: MENDING_LIMITS.tries + 1,
  });
});
