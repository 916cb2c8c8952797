import { chmodSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa, execaSync } from "execa";
import { beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { grade } from "#testing/cli";
import { filesInZip } from "#testing/downloads";
import { fixture, ROOT, writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";
import { runAction } from "#testing/workflow";

const cwd = folderWith({ "README.md": "Ours." });
const read = (path) => readFileSync(join(cwd, path), "utf8");

beforeAll(async () => {
  expect((await grade(["init", "findexit"], { cwd })).exitCode).toBe(0);
  writeFiles(join(cwd, "solution"), fixture("findexit/model"));
  writeFiles(join(cwd, "faulty/south"), { ...fixture("findexit/class/wrong-order"), "loses.txt": "order\n" });
  writeFiles(join(cwd, "class/south"), fixture("findexit/class/wrong-order"));
  writeFileSync(
    join(cwd, "rubric.yaml"),
    read("rubric.yaml").replace(/^generatedMazes: \d+/m, "generatedMazes: 0"),
  );
  writeFileSync(join(cwd, "mazes/corner.txt"), "2 2\r\nOO\r\nXE");
});

test("init overwrites nothing", () => {
  expect(read("README.md")).toBe("Ours.");
});

test("the workflow's steps run the selftest, and the action gates a student and annotates their line", async () => {
  const { steps } = parse(read(".github/workflows/selftest.yml")).jobs.selftest;
  await execa("bash", ["-ec", steps[1].run], { cwd });
  const action = join(cwd, steps[2].uses);
  expect(await runAction(action, cwd, steps[2].with)).toMatchObject({
    exitCode: 0,
    output: expect.stringContaining("The selftest passed."),
  });
  const gate = await runAction(action, cwd, {
    command: "check",
    path: "class/south",
    "min-score": "95",
    out: "one",
  });
  expect(gate.exitCode).toBe(1);
  expect(gate.output).toMatch(/^::\w+ file=class\/south\/maze\.cpp,line=\d+/m);
  expect(gate.output).not.toContain("\x1b");
  expect(read("one/junit.xml")).toContain("<failure");
  expect(read("summary.md")).toContain("90");
});

const hasActionlint = execaSync("actionlint", ["-version"], { reject: false }).exitCode === 0;

test.runIf(hasActionlint)("the workflow and the one in the docs pass actionlint", async () => {
  await execa("tar", ["-xzf", ".github/maze-grader.tgz", "-C", ".github"], { cwd });
  const [, example] = /```yaml\n(name: .*?)```/s.exec(readFileSync(join(ROOT, "docs/ci.md"), "utf8"));
  writeFileSync(join(cwd, ".github/workflows/grade.yml"), example);
  await execa("git", ["init", "--quiet"], { cwd });
  expect(await execa("actionlint", { cwd, reject: false })).toMatchObject({ exitCode: 0, stdout: "" });
});

test("selftest names an illegal maze, and a faulty solution that loses another line", async () => {
  const repo = folderWith();
  await grade(["init", "creature", repo]);
  writeFileSync(join(repo, "mazes/gap.txt"), "3 3\n0 1\nx x\n  x\nxxx\n");
  const illegal = await grade(["selftest", repo]);
  expect([illegal.exitCode, illegal.stdout]).toEqual([
    1,
    expect.stringMatching(/gap\.txt, line 4: the border has a gap/),
  ]);

  rmSync(join(repo, "mazes/gap.txt"));
  writeFiles(join(repo, "faulty/swapped"), {
    ...fixture("creature/class/column-first"),
    "loses.txt": "marks",
  });
  const { exitCode, stdout } = await grade(["selftest", repo]);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/starter.*scores 0/);
  expect(stdout).toMatch(/it does not lose marks.*it loses prints-location/s);
});

test("Gradescope's scripts grade a submission in that service's layout", async () => {
  await grade(["export", "--gradescope-autograder"], { cwd });
  const root = folderWith();
  writeFiles(join(root, "source"), await filesInZip(join(cwd, "autograder.zip")));
  writeFiles(join(root, "submission"), fixture("findexit/class/wrong-order"));
  // The system's packages and Node's download are stood in for; the rest is real.
  const mocks = folderWith({ "apt-get": "#!/bin/sh\n", curl: CURL, "node/bin/.keep": "" });
  symlinkSync(process.execPath, join(mocks, "node/bin/node"));
  for (const name of ["apt-get", "curl"]) chmodSync(join(mocks, name), 0o755);
  const env = { AUTOGRADER: root, PATH: `${mocks}:${process.env.PATH}` };
  const setup = await execa("bash", [join(root, "source/setup.sh")], { env });
  expect(setup.stdout).toContain("This machine can grade.");
  await execa("bash", [join(root, "source/run_autograder")], { env });
  expect(JSON.parse(readFileSync(join(root, "results/results.json"), "utf8")).score).toBe(90);
});

const CURL = `#!/bin/sh
while [ "$1" != --output ]; do shift; done
case $2 in
  *.tar.gz) tar -czf "$2" -C "$(dirname "$0")" node ;;
  *) sha256sum node-*.tar.gz > "$2" ;;
esac
`;
