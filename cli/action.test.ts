import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { MAIN } from "#testing/cli";
import { folderWith } from "#testing/downloads";
import { fixture, ROOT, writeFiles } from "#testing/files";
import { contentsOf } from "#testing/traces";
import { runAction } from "#testing/workflow";

const ACTION = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
const { steps } = ACTION.runs;

/** The action's last steps, against a run that refuses a name twice, as GitHub's does. */
function keepReports(artifacts: string[], RUNNER_TEMP: string): void {
  const [naming, first, spare] = steps.slice(-3);
  const GITHUB_OUTPUT = join(RUNNER_TEMP, "outputs");
  writeFileSync(GITHUB_OUTPUT, "");
  const env = { ARTIFACT: "grades", GITHUB_JOB: "matrix", GITHUB_OUTPUT, RUNNER_TEMP };
  execaSync("bash", ["-eo", "pipefail", "-c", naming.run], { env });
  const outputs = readFileSync(GITHUB_OUTPUT, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("="));
  const upload = (step): boolean => {
    const [, name] = outputs.find(([key]) => step.with.name.includes(`steps.${naming.id}.outputs.${key} `));
    return !artifacts.includes(name) && artifacts.push(name) > 0;
  };
  if (upload(first)) return;
  expect(first["continue-on-error"]).toBe(true);
  expect(spare.if).toContain(`steps.${first.id}.outcome == 'failure'`);
  expect(upload(spare)).toBe(true);
}

test("each use of the action in a workflow keeps its reports, the first under the name that was given", () => {
  const artifacts = [];
  const job = folderWith();
  for (const temporary of [job, job, folderWith(), folderWith()]) keepReports(artifacts, temporary);
  const spare = expect.stringMatching(/^grades-matrix-\d+$/);
  expect(artifacts).toEqual(["grades", "grades-2", spare, spare]);
});

/** Runs the step that grades, with the grader of this checkout, on a class of one. */
async function gradeStep(files, isPrivate: boolean) {
  const action = folderWith({
    "action.yml": stringify({ ...ACTION, runs: { steps: steps.filter(({ id }) => id === "grade") } }),
    "dist/cli/bin.js": `import(${JSON.stringify(MAIN)});`,
  });
  const workspace = folderWith({ ...files, "rubric.yaml": "assignment: findexit\ngeneratedMazes: 0" });
  writeFiles(join(workspace, "class/southerner"), fixture("findexit/class/wrong-order"));
  const { exitCode, output } = await runAction(action, workspace, { path: "class" }, isPrivate);
  expect(exitCode, output).toBe(0);
  const outputs = readFileSync(join(workspace, "outputs"), "utf8").matchAll(/(\w+)=(.*)/g);
  return { workspace, output, ...Object.fromEntries(Array.from(outputs, (match) => match.slice(1))) };
}

test("a folder that TAs share is neither changed nor kept", async () => {
  const shared = { "results.json": "the whole class" };
  const { workspace, reports, keeps, output } = await gradeStep(
    { "graded/results.json": "the whole class" },
    true,
  );
  expect(contentsOf(join(workspace, "graded"))).toEqual(shared);
  expect([keeps, output]).toEqual(["true", expect.stringContaining("southerner")]);
  expect(contentsOf(reports)["junit.xml"]).toContain("southerner");
  for (const upload of steps.slice(-2)) expect(upload.with.path).toContain("steps.grade.outputs.reports");
});

test("a public repository shows and keeps nothing of a class", async () => {
  const { workspace, reports, keeps, output } = await gradeStep({}, false);
  expect([reports, keeps]).toEqual(["graded", "false"]);
  expect(output).toContain("not private");
  expect(output).not.toContain("southerner");
  expect(existsSync(join(workspace, "summary.md"))).toBe(false);
  expect(steps.at(-2).if).toContain("steps.grade.outputs.keeps == 'true'");
});
