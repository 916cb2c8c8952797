import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { folderWith } from "#testing/downloads";
import { ROOT } from "#testing/files";

const { steps } = parse(readFileSync(join(ROOT, "action.yml"), "utf8")).runs;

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
