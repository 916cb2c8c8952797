import { join } from "node:path";
import { join as quoted } from "shlex";
import { Toolchain } from "#grader/build/toolchain";
import { TEST_LIMITS } from "#grader/course/read-folder";
import { withFolders } from "#grader/course/read-tests";
import type { Case, OwnTests } from "#grader/judging/tests/own-tests";
import { suiteOf } from "#grader/judging/tests/suite";
import { COURSE } from "#grader/model/course-layout";
import { InputError } from "#grader/model/errors";
import type { SandboxKind } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { inspectHost } from "#grader/sandbox/host";
import { Sandbox } from "#grader/sandbox/sandbox";
import { isInside, testFiles } from "../course-repo/test-files.ts";
import type { PackedFile } from "../own-package.ts";

/**
 * The tests of a rubric that has only public ones, and its lines with their paths in the kit. The kit has no
 * model solution, so a generator's inputs become cases, and every case has its expected output.
 */
export async function publicTests(
  home: string,
  rubric: Rubric,
  sandbox: SandboxKind,
): Promise<{ files: PackedFile[]; lines: Rubric["lines"] }> {
  const { tests } = await withFolders(home, rubric);
  if (!tests) return { files: [], lines: rubric.lines };
  const read = [...tests.lines.values()].flatMap((line) => (line.kind === "test" ? line.read : []));
  const secret = read.find((path) => isInside(join(home, COURSE.solution), path));
  if (secret)
    throw new InputError(
      `A public test needs ${secret}, and no kit holds the model solution. Move that file.`,
    );
  const { files, lines } = testFiles(home, read, rubric.lines);
  for (const [id, cases] of await answeredCases(tests, rubric, sandbox)) {
    const { generate: _generate, inputs: _inputs, ...line } = lines[id] as Rubric["lines"][string];
    lines[id] = { ...line, cases: `samples/${id}` };
    const named = cases.slice(0, TEST_LIMITS.cases).entries();
    for (const [at, each] of named) files.push(...filesOf(`samples/${id}/${each.name ?? at + 1}`, each));
  }
  return { files, lines };
}

async function answeredCases(
  tests: OwnTests,
  rubric: Rubric,
  kind: SandboxKind,
): Promise<[string, Case[]][]> {
  const lines = new Map([...tests.lines].filter(([, line]) => line.kind !== "test"));
  const casesIn = (all: Map<string, object>): [string, Case[]][] =>
    Array.from(all, ([id, line]) => [id, (line as { cases: Case[] }).cases]);
  if (casesIn(lines).every(([, cases]) => cases.every(({ expected }) => expected !== undefined)))
    return casesIn(lines);
  const sandbox = await Sandbox.open(inspectHost(rubric.build.compiler, kind));
  try {
    return casesIn((await suiteOf({ ...tests, lines }, rubric, new Toolchain(sandbox))).lines);
  } finally {
    sandbox.close();
  }
}

function filesOf(
  path: string,
  { input: { stdin = "", args, files = {} }, expected = "" }: Case,
): PackedFile[] {
  const parts = [
    [".in", stdin],
    [".out", expected],
    ...(args ? [[".args", `${quoted(args)}\n`]] : []),
    ...Object.entries(files).map(([name, bytes]) => [`.files/${name}`, bytes]),
  ];
  return parts.map(([end, bytes = ""]) => ({ name: path + end, bytes: Buffer.from(bytes) }));
}
