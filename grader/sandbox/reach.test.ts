import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openFolder } from "#testing/hosts";
import { rubric } from "#testing/sample-results";
import { runCompiler, writeReadable } from "../build/compiler.ts";
import { Toolchain } from "../build/toolchain.ts";
import { inspectHost } from "./host.ts";
import { refuseExposed } from "./reach.ts";
import { runBatch } from "./run-batch.ts";
import { Sandbox } from "./sandbox.ts";

const SECRET = "the_model_solution";
/** Prints those of its arguments that it can read or, with a + in front, write. */
const PROGRAM = `#include <fcntl.h>
#include <stdio.h>
int main(int count, char** args) {
  for (int nth = 1; nth < count; nth++) {
    int writes = args[nth][0] == '+';
    if (open(args[nth] + writes, writes ? O_WRONLY | O_CREAT : O_RDONLY, 0644) >= 0) puts(args[nth]);
  }
}`;

const course = openFolder();
const model = join(course, "model.h");
writeFileSync(model, `int ${SECRET};\n`);
chmodSync(model, 0o666);

describe.each([
  ["a bubblewrap for each box", "bubblewrap", true],
  ["a bubblewrap for each command", "bubblewrap", false],
  ["Landlock", "limits", true],
])("with %s", (walls, kind, oneSandbox) => {
  let sandbox: Sandbox;
  beforeAll(async () => {
    sandbox = await Sandbox.open(inspectHost("g++", kind), { oneSandbox });
    expect(sandbox.walls).toBe(walls);
  });
  afterAll(() => sandbox.close());

  /** The work gets a file of each kind that is not its own. */
  const amongOthers = (work) =>
    sandbox.withBox((classmate) =>
      sandbox.withBox((box) => {
        const folders = [classmate.makeFolder("stage"), box.makeFolder("hidden-test")];
        for (const folder of folders) writeReadable(folder, "secret.h", readFileSync(model));
        return work(box, box.makeFolder("build"), [model, ...folders.map((each) => join(each, "secret.h"))]);
      }),
    );

  test("a compile reads no file of the course, of a classmate or of a hidden test", () =>
    amongOthers(async (box, folder, secrets) => {
      for (const path of [...secrets, `/proc/${process.pid}/cmdline`]) {
        for (const text of [`#include "${path}"`, `asm(".incbin \\"${path}\\"");`]) {
          writeReadable(folder, "main.c", text);
          const { succeeded, log } = await runCompiler(box, folder, ["-x", "c", "-c", "main.c"], 60);
          expect([succeeded, log]).toEqual([false, expect.stringMatching(/No such file|denied|not found/)]);
        }
      }
    }));

  test.each([{}, { realExec: true }, { sanitized: true }])("nor does a run with %o", (mode) =>
    amongOthers(async (box, folder, secrets) => {
      writeReadable(folder, "main.c", PROGRAM);
      const flags = mode.sanitized ? ["-fsanitize=address"] : [];
      expect((await runCompiler(box, folder, [...flags, "-x", "c", "main.c"], 60)).log).toBe("");
      const program = { path: join(folder, "a.out"), preload: await new Toolchain(sandbox).runner() };
      const own = ["+own.txt", "own.txt", "+/dev/null"];
      const outside = [...secrets, course, join(folder, "main.c"), `/proc/${process.pid}/cmdline`];
      const written = [model, join(course, "new"), join(folder, "a.out"), join(sandbox.tools, "new")];
      const args = [...own, ...outside, ...written.map((path) => `+${path}`)];
      const options = { stopAfter: 1, budgetMs: 60_000, looping: false, ...mode };
      const { runs } = await runBatch(box, program, [{ args }], options, rubric.limits);
      expect(runs).toMatchObject([{ output: `${own.join("\n")}\n`, errors: "", exitCode: 0 }]);
    }),
  );

  test("the leak check, which needs a part of /proc, works", () =>
    amongOthers(async (box, folder) => {
      const leaks =
        "int main() { for (int n = 0; n < 9; n++) malloc(7); return __lsan_do_recoverable_leak_check(); }";
      writeReadable(folder, "main.c", `#include <stdlib.h>\n#include <sanitizer/lsan_interface.h>\n${leaks}`);
      await runCompiler(box, folder, ["-fsanitize=address", "-x", "c", "main.c"], 60);
      const program = { path: join(folder, "a.out"), preload: await new Toolchain(sandbox).runner() };
      const options = { stopAfter: 2, budgetMs: 60_000, looping: false, sanitized: true };
      const { runs } = await runBatch(box, program, [{}, {}], options, rubric.limits);
      for (const run of runs) expect(run.errors).toMatch(/leak of 63 byte/);
    }));

  test("each command gets its own answer, and one that floods its errors is stopped", () =>
    sandbox.withBox(async (box) => {
      const run = (script, input?) =>
        box.execute({
          argv: ["sh", "-c", script],
          limits: [],
          access: "runs",
          temporaryMb: 1,
          wallSeconds: 60,
          input,
        });
      const input = Buffer.alloc(3e6, "ab");
      const [echo, flood, fail] = await Promise.all([
        run("cat", input),
        run("yes >&2"),
        run("echo no >&2; exit 1"),
      ]);
      expect([echo.succeeded, echo.stdout.equals(input), flood.succeeded]).toEqual([true, true, false]);
      expect(fail).toMatchObject({ succeeded: false, stderr: "no\n" });
    }));
});

test("a course that lies among the system's files is refused", () => {
  expect(() => refuseExposed(["/usr/include"], ["/usr"])).toThrow(/Move \/usr\/include out of it/);
});
