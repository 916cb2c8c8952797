import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { folderWith } from "#testing/folders";
import { rubric } from "#testing/sample-results";
import { sourcesOf } from "#testing/snippets";
import { Box } from "../sandbox/box.ts";
import { inspectHost } from "../sandbox/host.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { courseBuild, logOf } from "./course-build.ts";
import { ALL_SPEEDUPS, Toolchain } from "./toolchain.ts";
import { Workbench } from "./workbench.ts";

const host = inspectHost("g++", "bubblewrap");
const FILES = {
  "answer.h": "const int ANSWER = 1;\nint answer();\n",
  "answer.cpp": '#include "answer.h"\nint answer() { int unused; return ANSWER; }\n',
  "main.cpp": "int answer();\nint main() { return answer(); }\n",
};

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function emptyCache(): string {
  const folder = folderWith();
  vi.stubEnv("XDG_CACHE_HOME", folder);
  return join(folder, "maze-grader");
}

/** One run of the grader, with the files that the compiler was given in it. */
async function inRun(work, speedups = {}) {
  const sandbox = await Sandbox.open(host);
  const execute = vi.spyOn(Box.prototype, "execute").mockClear();
  try {
    const result = await work(new Toolchain(sandbox, { ...ALL_SPEEDUPS, ...speedups }));
    const words = execute.mock.calls.flatMap(([{ argv }]) => argv);
    return { result, compiled: words.filter((word) => /^\w+\.(cpp|h)$/.test(word)).sort() };
  } finally {
    sandbox.close();
  }
}

const building =
  (files, flags = []) =>
  (toolchain) =>
    toolchain.sandbox.withBox(async (box) => {
      const build = await courseBuild(new Workbench(box, toolchain, rubric), await sourcesOf(files), {
        flags,
      });
      return {
        log: logOf(build),
        program: build.program?.succeeded && readFileSync(build.program.path, "hex"),
      };
    });

test("a later run has the runner and the headers at once, and makes them again if they are damaged", async () => {
  const cache = emptyCache();
  const tools = async (toolchain) => {
    await toolchain.precompiled.flagsFor(["string"], ["-std=c++98"]);
    return readFileSync(await toolchain.runner(), "hex");
  };
  const cold = await inRun(tools);
  expect(cold.compiled).toEqual(["all.cpp", "headers.h"]);
  expect(await inRun(tools)).toEqual({ result: cold.result, compiled: [] });
  for (const name of readdirSync(join(cache, "tools"))) writeFileSync(join(cache, "tools", name), "damaged");
  expect(await inRun(tools)).toEqual(cold);
});

test("identical files are compiled once, at the same time or in a later run, with the same program and warnings", async () => {
  emptyCache();
  const { result: plain } = await inRun(building(FILES, ["-Wall"]), { sharedObjects: false });
  expect(plain.log).toContain("unused");
  const build = building(FILES, ["-Wall"]);
  const both = await inRun((toolchain) => Promise.all([build(toolchain), build(toolchain)]));
  expect(both).toEqual({ result: [plain, plain], compiled: ["answer.cpp", "main.cpp"] });
  expect(await inRun(build)).toEqual({ result: plain, compiled: [] });
});

test("a change of a header or a flag compiles again what it touches", async () => {
  emptyCache();
  await inRun(building(FILES));
  const edited = { ...FILES, "answer.h": FILES["answer.h"].replace("1", "2") };
  expect((await inRun(building(edited))).compiled).toEqual(["answer.cpp"]);
  expect((await inRun(building(FILES, ["-O1"]))).compiled).toEqual(["answer.cpp", "main.cpp"]);
});

test.each([
  ["a header that a macro names", '#define NAME "answer.h"\n#include NAME\nint main() { return ANSWER; }\n'],
  ["a header inside a function", 'int main() {\n#include "answer.h"\nreturn ANSWER; }\n'],
  ["whether a file is there", '#if __has_include("extra.h")\n#endif\nint main() {}\n'],
  ["the time", "int main() { return __TIME__[7]; }\n"],
])("a file that depends on %s is never shared", async (_, text) => {
  emptyCache();
  const build = building({ "answer.h": FILES["answer.h"], "main.cpp": text });
  await inRun(build);
  expect((await inRun(build)).compiled).toEqual(["main.cpp"]);
});

test("a file that asks for a standard header, as a test framework does, is shared", async () => {
  emptyCache();
  const text = "#if defined(__has_include) && __has_include( <optional>)\n#endif\nint main() {}\n";
  await inRun(building({ "main.cpp": text }));
  expect((await inRun(building({ "main.cpp": text }))).compiled).toEqual([]);
});

test("the linker's words about a shared object name no folder", async () => {
  emptyCache();
  const build = building({ "main.cpp": FILES["main.cpp"] }, ["-g"]);
  const first = await inRun(build);
  expect(first.result.log).toMatch(/^main.cpp:2:.* undefined reference/m);
  expect(await inRun(build)).toEqual({ result: first.result, compiled: [] });
});

test("a missing #include stays an error beside a file that has it", async () => {
  const files = {
    "a.cpp": "#include <fstream>\n#include <iostream>\nvoid a() { std::cout << 1; }\n",
    "b.cpp": "#include <fstream>\nint main() { std::cout << 1; }\n",
  };
  const { result } = await inRun(building(files));
  expect(result.log).toMatch(/b.cpp:2.*'cout' is not a member of 'std'/);
  expect(result).toEqual((await inRun(building(files), { precompiledHeaders: false })).result);
});
