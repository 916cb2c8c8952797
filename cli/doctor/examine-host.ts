import { checkRecipe } from "#grader/build/check-recipe";
import { Toolchain } from "#grader/build/toolchain";
import { type Check, failuresIn } from "#grader/model/checklist";
import { HostError } from "#grader/model/errors";
import type { SandboxKind } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import {
  inspectHost,
  NEWEST_GXX,
  need,
  needCompiler,
  OLDEST_GXX,
  SYSTEM_PATH,
  versionOf,
} from "#grader/sandbox/host";
import { Sandbox } from "#grader/sandbox/sandbox";
import { nodeComplaint } from "../node-version.ts";
import { checkTemporaryFolder } from "./temporary-folder.ts";
import { tryRunner, trySanitizers } from "./trials.ts";

/** Looks for all that is missing at once, and then builds and runs as grading does. */
export async function examineHost(rubrics: Rubric[], kind: SandboxKind): Promise<Check[]> {
  const checks = [await check("Node", node), await check("system", system)];
  if (process.platform !== "linux") return checks;
  const compiler = rubrics[0]?.build.compiler ?? "g++";
  const inSystem = (debianPackage: string, ...programs: string[]): string =>
    programs.map((program) => need(program, debianPackage, SYSTEM_PATH)).join(", ");
  checks.push(
    await checkCompiler(compiler),
    await check("util-linux", () => inSystem("util-linux", "flock", "setarch")),
    await check("addr2line", () => inSystem("binutils", "addr2line")),
    kind === "limits"
      ? { name: "bubblewrap", status: "warning", says: WITHOUT_NAMESPACES }
      : await check("bubblewrap", () => need("bwrap", "bubblewrap")),
    await check("temporary folder", checkTemporaryFolder),
  );
  const [rubric] = rubrics;
  if (!rubric || failuresIn(checks).length > 0) return [...checks, NOT_TRIED];

  const host = inspectHost(compiler, kind);
  let sandbox: Sandbox | undefined;
  checks.push(
    await check("sandbox", async () => {
      sandbox = await Sandbox.open(host);
      return WALLS[sandbox.walls];
    }),
  );
  if (!sandbox) return [...checks, NOT_TRIED];
  try {
    const toolchain = new Toolchain(sandbox);
    const build = await check("build and run", async () => {
      for (const each of rubrics) await checkRecipe(toolchain, each);
      await tryRunner(toolchain, rubric);
      return host.compilerVersion;
    });
    if (build.status === "failed") return [...checks, build];
    const sanitizers = await check("sanitizers", () => trySanitizers(toolchain), "warning");
    return [...checks, build, sanitizers, ...(host.canFixAddresses ? [] : [RANDOM_ADDRESSES])];
  } finally {
    sandbox.close();
  }
}

const WITHOUT_NAMESPACES = "not used with --sandbox limits, which isolates less.";

const WALLS: Record<Sandbox["walls"], string> = {
  "a bubblewrap for each box": "starts, with its own namespaces",
  "a bubblewrap for each command":
    "starts, with its own namespaces; they cannot be nested here, so it is a little slower",
  Landlock: "starts, and Landlock keeps compiles and runs to their own files",
  "another user":
    "starts, as another user. This kernel has no Landlock, so a program can read what any user can; grading stops if the course's files are among that",
};

const NOT_TRIED: Check = { name: "build and run", status: "skipped", says: "tried once the above is mended" };

const RANDOM_ADDRESSES: Check = {
  name: "addresses",
  status: "warning",
  says: "setarch -R is not allowed here, so a program that reads uninitialised memory may vary between runs. Grade outside the container, or let it call personality().",
};

async function check(
  name: string,
  look: () => string | Promise<string>,
  otherwise: Check["status"] = "failed",
): Promise<Check> {
  try {
    return { name, status: "ok", says: await look() };
  } catch (error) {
    if (!(error instanceof HostError)) throw error;
    return { name, status: otherwise, says: error.message };
  }
}

async function checkCompiler(name: string): Promise<Check> {
  let major = 0;
  const found = await check("compiler", () => {
    const path = needCompiler(name);
    major = versionOf(path).major;
    return `${path}, g++ ${major} (${OLDEST_GXX} to ${NEWEST_GXX} are supported)`;
  });
  const untried = `${found.says}. Grade a solution that you know to be right before a class.`;
  return major > NEWEST_GXX ? { ...found, status: "warning", says: untried } : found;
}

function node(): string {
  const complaint = nodeComplaint();
  if (complaint) throw new HostError(complaint);
  return process.versions.node;
}

function system(): string {
  if (process.platform === "linux") return `Linux on ${process.arch}`;
  throw new HostError("grading needs Linux. Use a container or, on Windows, WSL 2.");
}
