import { readdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import which from "which";
import { grade, resultsIn } from "#testing/cli";
import { fixture, ROOT, writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";
import { podmanIn } from "#testing/podman";
import { FOR_BUBBLEWRAP } from "./command.ts";

const has = (program) => which.sync(program, { nothrow: true }) !== null;
const timeout = 900_000;

describe.runIf(process.getuid() === 0 && ["podman", "runc", "debootstrap"].every(has))(
  "Podman",
  { timeout },
  () => {
    const [store, tools] = [folderWith(), folderWith()];
    let env: Record<string, string>;
    beforeAll(async () => {
      env = await podmanIn(store);
      symlinkSync(which.sync("podman"), join(tools, "podman"));
    }, timeout);
    const shell = (line, cwd) => execa("sh", ["-c", line], { cwd, env });
    /** The line that `grade` prints on a machine with Podman and no compiler. */
    const printed = async (args, cwd) =>
      (await grade(args, { cwd, env: { PATH: tools } })).stderr.split("\n").at(-1);

    test("the printed line builds this checkout and grades a class; so does the next, from what is remembered", async () => {
      const cwd = folderWith({ "rules/points.yaml": "lines: { order: { points: 7 } }" });
      writeFiles(join(cwd, "Lab 5/south"), fixture("findexit/class/wrong-order"));
      await shell(await printed(["Lab 5", "--rubric", "rules/points.yaml"], cwd), cwd);
      expect(resultsIn(join(cwd, "graded"))).toMatchObject({
        sandbox: "bubblewrap",
        students: [{ score: 93 }],
      });
      expect(statSync(join(cwd, "graded")).mode & 0o777).toBe(0o700);

      writeFiles(join(cwd, "Lab 5/tidy"), fixture("findexit/model"));
      await shell(await printed([], cwd), cwd);
      expect(resultsIn(join(cwd, "graded")).students).toMatchObject([{ score: 93 }, { score: 100 }]);
    });

    test("with --sandbox limits, one's own work is checked under the engine's usual rules", async () => {
      const cwd = folderWith(fixture("findexit/class/wrong-order"));
      const line = await printed(["check", ".", "--sandbox", "limits"], cwd);
      expect(line).not.toContain("unconfined");
      expect((await shell(line, cwd)).stdout).toContain("90 / 100");
    });

    test("a course repo's image passes its selftest as an ordinary user, with the three options only", async () => {
      const repo = folderWith();
      await grade(["init", "creature", repo]);
      writeFiles(join(repo, "solution"), fixture("creature/model"));
      await shell("chown -R 60500 . && podman build --tag course .", repo);
      const run = (options, command) =>
        shell(
          `podman run --rm --network none ${options} --user 60500:60500 --env HOME=/tmp --volume ${repo}:/repo --workdir /repo course grade ${command}`,
        );
      const options = FOR_BUBBLEWRAP.map((each) => `--security-opt ${each}`).join(" ");
      expect((await run(options, "selftest")).stdout).toContain("The selftest passed.");
      await expect(run("", "doctor")).rejects.toMatchObject({ exitCode: 3 });
    });
  },
);

test
  .runIf(has("aarch64-linux-gnu-g++"))
  .each([
    "grader/sandbox/launcher",
    "grader/sandbox/runner",
    "grader/assignments/findexit/probe",
    "grader/assignments/creature/probe",
    "grader/judging/tests",
  ])("%s compiles for Arm", async (folder) => {
  const units = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(".cpp"));
  const paths = [folder, "grader/sandbox/runner"].map((each) => `-I${join(ROOT, each)}`);
  const out = join(folderWith(), "arm.so");
  const args = [
    "-std=c++14",
    "-O1",
    "-U_FORTIFY_SOURCE",
    "-fPIC",
    "-shared",
    ...paths,
    "-x",
    "c++",
    "-",
    "-o",
    out,
  ];
  await execa("aarch64-linux-gnu-g++", args, { input: units.map((unit) => `#include "${unit}"\n`).join("") });
  expect((await execa("readelf", ["--file-header", out])).stdout).toContain("AArch64");
});
