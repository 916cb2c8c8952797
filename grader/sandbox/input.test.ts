import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { rubric } from "#testing/sample-results";
import { runCompiler, writeReadable } from "../build/compiler.ts";
import { Toolchain } from "../build/toolchain.ts";
import { inspectHost } from "./host.ts";
import { flawOf } from "./input.ts";
import { runBatch } from "./run-batch.ts";
import { Sandbox } from "./sandbox.ts";

/** Prints its standard input, then each argument and the file of that name. `-` prints all its writable memory. */
const PROGRAM = `#include <stdio.h>
int read(void) { return puts("not the C library's"); }
int close = 7;
void copy(FILE* file) { for (int byte; file && (byte = getc(file)) != EOF;) putchar(byte); }
void dump() {
  char line[999], mode[9], *from, *to;
  for (FILE* maps = fopen("/proc/self/maps", "r"); fgets(line, sizeof line, maps);)
    if (sscanf(line, "%p-%p %s", &from, &to, mode) == 3 && mode[1] == 'w')
      for (; from < to; from++) if (*from) putchar(*from);
}
int main(int count, char** args) {
  copy(stdin);
  for (int nth = 1; nth < count; nth++) {
    printf("[%s]", args[nth]);
    if (args[nth][0] == '-') dump(); else copy(fopen(args[nth], "r"));
  }
}`;

const sandbox = await Sandbox.open(inspectHost("g++", "bubblewrap"));
const program = { path: join(sandbox.tools, "program"), preload: await new Toolchain(sandbox).runner() };
await sandbox.withBox(async (box) => {
  const folder = box.makeFolder("build");
  writeReadable(folder, "main.c", PROGRAM);
  expect((await runCompiler(box, folder, ["-x", "c", "main.c"], 60)).log).toBe("");
  execFileSync("install", [join(folder, "a.out"), program.path]);
});
afterAll(() => sandbox.close());

describe.each([false, true])("with realExec %s", (realExec) => {
  async function runsOf(jobs, more = {}) {
    const options = { stopAfter: 1, budgetMs: 60_000, looping: true, wholeOutput: true, realExec, ...more };
    const limits = { ...rubric.limits, diskMb: 1 };
    return (await sandbox.withBox((box) => runBatch(box, program, jobs, options, limits))).runs;
  }

  test("each run has its own standard input, arguments and files", async () => {
    const runs = await runsOf([
      { stdin: "é\n", args: ["a/b/c d", "", "e"], files: { "a/b/c d": "deep", e: "flat" } },
      { args: ["e"] },
      {},
    ]);
    expect(runs.map((run) => run.output)).toEqual(["é\n[a/b/c d]deep[][e]flat", "[e]", ""]);
  });

  test("any bytes go in and come out, and given files do not count against the disk", async () => {
    const bytes = Buffer.from(Array.from({ length: 200_000 }, (_, index) => index % 256));
    const [run] = await runsOf([{ stdin: bytes, args: ["f"], files: { f: bytes, big: Buffer.alloc(3e6) } }]);
    expect(run.limit).toBeUndefined();
    expect(run.bytes.equals(Buffer.concat([bytes, Buffer.from("[f]"), bytes]))).toBe(true);
  });

  test("nothing of another run is in a program's memory", async () => {
    const other = { stdin: "hidden input", args: ["hidden-name"], files: { "hidden-name": "hidden text" } };
    const [, { output }] = await runsOf([other, { args: ["-"], files: { own: "its own text" } }, other]);
    expect(output).toContain("its own text");
    expect(output.match(/hidden.{5}/g)).toBeNull();
  });

  test("Enter follows the standard input only where it is asked for", async () => {
    const [run] = await runsOf([{ stdin: "typed" }], { pressesEnter: true });
    expect(run).toMatchObject({ output: expect.stringMatching(/^typed\n{1000,}$/), askedForInput: true });
  });
});

test.each([
  [{ files: { "../up": "" } }, /not a plain path/],
  [{ files: { "/top": "" } }, /not a plain path/],
  [{ files: { a: "", "a/b": "" } }, /is a file too/],
  [{ files: { ["n".repeat(256)]: "" } }, /over 255 bytes/],
  [{ args: ["a\0b"] }, /NUL/],
  [{ args: Array(1001).fill("") }, /more than 1000 arguments/],
])("input %# is refused", (input, why) => {
  expect(flawOf(input)).toMatch(why);
});
