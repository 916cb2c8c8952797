import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { fixture, ROOT, writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";

/** A repository of the files as they are now, committed or not. */
const source = folderWith();
beforeAll(async () => {
  const { stdout } = await execa("git", ["ls-files", "--cached", "--others", "--exclude-standard"], {
    cwd: ROOT,
    lines: true,
  });
  for (const path of stdout.filter((each) => existsSync(join(ROOT, each))))
    cpSync(join(ROOT, path), join(source, path));
  const git = execa({ cwd: source });
  await git`git init --quiet`;
  await git`git add .`;
  await git`git -c user.name=test -c user.email=test@example.com commit --quiet --message all`;
});

async function tarball() {
  // Packing the checkout itself would rebuild dist/ under the other tests.
  cpSync(join(ROOT, "dist"), join(source, "dist"), { recursive: true });
  const manifest = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  return join(source, (await execa("npm", ["pack", "--silent"], { cwd: source })).stdout);
}

describe.each([
  ["a git URL", async () => `git+file://${source}`],
  ["npm pack's tarball", tarball],
])("installed from %s", (_, origin) => {
  const cwd = folderWith({ "package.json": '{ "type": "module" }' });
  const grade = (...args) => execa(join(cwd, "node_modules/.bin/grade"), args, { cwd });
  beforeAll(async () => {
    await execa("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", await origin()], { cwd });
  });

  // The library's example grades FindExit too.
  test.each(["findexit", "creature"])("grade grades %s", async (assignment) => {
    writeFiles(join(cwd, assignment, "model"), fixture(`${assignment}/model`));
    expect((await grade(assignment, "--out", `graded-${assignment}`)).stdout).toMatch(/model +100/);
  });

  test("it knows its version, and holds no solution or test", async () => {
    expect((await grade("--version")).stdout).toMatch(/^\d+\.\d+\.\d+$/);
    const paths = readdirSync(join(cwd, "node_modules/maze-grader"), { recursive: true, encoding: "utf8" });
    const own = paths.filter((path) => !path.startsWith("node_modules"));
    expect(
      own.filter((path) =>
        /^fixtures\/\w+\/(?!starter|mazes|usual\.json)|\.test\.|^(dist\/)?(bench|testing)/.test(path),
      ),
    ).toEqual([]);
  });

  test.runIf(origin === tarball)("the library's example prints what the docs say", async () => {
    const [, code, output] = /```js\n(.*?)```.*?```text\n(.*?)\n```/s.exec(
      readFileSync(join(ROOT, "docs/library.md"), "utf8"),
    );
    writeFileSync(join(cwd, "example.js"), code);
    writeFiles(join(cwd, "submissions/wrong-order"), fixture("findexit/class/wrong-order"));
    expect((await execa(process.execPath, ["example.js"], { cwd })).stdout).toBe(output);
  });
});
