import { chmodSync, chownSync, statSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { join as quoted } from "shlex";
import { describe, expect, test } from "vitest";
import { grade, resultsIn } from "#testing/cli";
import { fixture, ROOT, writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";

const HOUR = 3_600_000;
const standIn = [
  process.execPath,
  "--import",
  join(ROOT, "node_modules/tsx/dist/loader.mjs"),
  join(ROOT, "testing/docker.ts"),
];
const tools = folderWith({ docker: `#!/bin/sh\nexec ${quoted(standIn)} "$@"\n` });
chmodSync(join(tools, "docker"), 0o755);
const shell = (line, cwd) =>
  execa("sh", ["-c", line], { cwd, env: { PATH: `${tools}:${process.env.PATH}` } });

// It needs root, debootstrap and 2 GB in the folder that IMAGES names.
describe.runIf(process.env.IMAGES)("the image's steps, in a debootstrap folder", { timeout: HOUR }, () => {
  test("a course repo's image passes its selftest, as root", async () => {
    const repo = folderWith();
    await grade(["init", "creature", repo]);
    writeFiles(join(repo, "solution"), fixture("creature/model"));
    await shell("docker build --tag course .", repo);
    const run = (command) =>
      shell(
        `docker run --network none --security-opt systempaths=unconfined --volume ${repo}:/repo --workdir /repo course grade ${command}`,
      );
    expect((await run("doctor")).stdout).toContain("This machine can grade.");
    expect((await run("selftest")).stdout).toContain("The selftest passed.");
  });

  test("the printed command builds this checkout and grades a class, as an ordinary user", async () => {
    const cwd = folderWith({ "graded/.DS_Store": "" });
    writeFiles(join(cwd, "Lab 5/south"), fixture("findexit/class/wrong-order"));
    chownSync(join(cwd, "graded"), 60500, 60500);
    const { stderr } = await grade(["Lab 5"], { cwd, env: { PATH: tools } });
    await shell(stderr.split("\n").at(-1).replace("--user 0:0", "--user 60500:60500"), cwd);
    expect(resultsIn(join(cwd, "graded"))).toMatchObject({
      sandbox: "bubblewrap",
      students: [{ id: "south", score: 90 }],
    });
    expect(statSync(join(cwd, "graded/index.html")).uid).toBe(60500);
  });
});
