import { chmodSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { isRoot } from "#grader/sandbox/reach";
import { gradescopeUnfinished } from "#reports/gradescope";
import { MAIN } from "#testing/cli";
import { fixture, writeFiles } from "#testing/files";
import { gradeAsOrdinaryUser, openFolder, withoutLandlock } from "#testing/hosts";
import { modelWith } from "#testing/misbehaviours";

const RUBRIC = "assignment: findexit\ngeneratedMazes: 0";

describe.runIf(isRoot())("on a kernel without Landlock", () => {
  const wrapper = withoutLandlock();
  const course = openFolder();
  writeFiles(course, { "rubric.yaml": RUBRIC });
  writeFiles(join(course, "class/one"), fixture("findexit/model"));
  const args = [join(course, "class"), "--rubric", join(course, "rubric.yaml"), "--sandbox", "limits"];

  test("root is told which folders to close", async () => {
    const command = [process.execPath, MAIN, ...args, "--out", join(course, "graded")];
    const { exitCode, stderr } = await execa(wrapper, command, { reject: false });
    expect([exitCode, stderr]).toEqual([
      3,
      expect.stringContaining(`could read ${course}, ${course}/class. Close`),
    ]);
  });

  test("an ordinary user cannot grade", async () => {
    const { exitCode, stderr } = await gradeAsOrdinaryUser([...args, "--out", openFolder()], {}, [wrapper]);
    expect([exitCode, stderr]).toEqual([3, expect.stringMatching(/no Landlock.*all your files/)]);
  });

  test("Gradescope's script grades, and keeps its files from the program", async () => {
    const root = openFolder();
    writeFiles(root, {
      "submission_metadata.json": "{}",
      "source/unfinished.json": JSON.stringify(gradescopeUnfinished(), null, 2),
      "source/course/rubric.yaml": RUBRIC,
      "source/maze-grader/dist/cli/bin.js": `import(${JSON.stringify(MAIN)});`,
    });
    const metadata = join(root, "submission_metadata.json");
    chmodSync(metadata, 0o644);
    mkdirSync(join(root, "source/node/bin"), { recursive: true });
    symlinkSync(process.execPath, join(root, "source/node/bin/node"));
    const reads = `if (std::ifstream("${metadata}") || std::ifstream("${root}/source/course/rubric.yaml")) abort();`;
    writeFiles(join(root, "submission"), modelWith(reads));
    const script = join(import.meta.dirname, "assets/run_autograder");
    const { stdout } = await execa(wrapper, ["bash", script], { env: { AUTOGRADER: root } });
    expect(JSON.parse(readFileSync(join(root, "results/results.json"), "utf8")).score, stdout).toBe(100);
  });
});
