import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { parse } from "yaml";

/** Runs the shell steps of an action.yml as GitHub's runner would, up to the first that fails. */
export async function runAction(
  action: string,
  workspace: string,
  given: Record<string, string>,
  isPrivate = true,
) {
  const { inputs, runs } = parse(readFileSync(join(action, "action.yml"), "utf8"));
  const filled = (text: string): string =>
    text
      .replace(/\$\{\{ github.event.repository.private \}\}/, String(isPrivate))
      .replace(/\$\{\{ inputs\.([\w-]+) \}\}/g, (_, name) => given[name] ?? inputs[name].default ?? "");
  const runner = {
    GITHUB_ACTION_PATH: action,
    GITHUB_WORKSPACE: workspace,
    GITHUB_STEP_SUMMARY: join(workspace, "summary.md"),
    GITHUB_OUTPUT: join(workspace, "outputs"),
    RUNNER_TEMP: workspace,
    RUNNER_ENVIRONMENT: "self-hosted",
  };
  let output = "";
  for (const { run, env = {} } of runs.steps.filter((step) => step.run)) {
    const own = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, filled(value)]));
    const { exitCode, all } = await execa("bash", ["-eo", "pipefail", "-c", run], {
      cwd: workspace,
      env: { ...runner, ...own },
      all: true,
      reject: false,
    });
    output += all;
    if (exitCode !== 0) return { exitCode, output };
  }
  return { exitCode: 0, output };
}
