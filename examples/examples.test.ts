import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { execa } from "execa";
import { expect, test } from "vitest";
import { grade, resultsIn } from "#testing/cli";
import { writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";

const at = (...path) => join(import.meta.dirname, ...path);
const read = (...path) => readFileSync(join(...path), "utf8");
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

test.each(["median", "linked-list"])("the example %s passes its selftest", async (name) => {
  expect(await grade(["selftest", at(name)])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/faulty\/.*as noted/),
  });
});

test("FindExit takes lines for a step counter and a start in the file", async () => {
  const cwd = folderWith();
  for (const id of ["right", "fixed-start"])
    cpSync(at("findexit-steps/solution"), join(cwd, "class", id), { recursive: true });
  const main = read(at("findexit-steps/solution/proj5.cpp"));
  writeFiles(cwd, { "class/fixed-start/proj5.cpp": main.replace("input >> row >> col;", "") });
  await grade(["class", "--rubric", at("findexit-steps/rubric.yaml")], { cwd });
  const [fixed, right] = resultsIn(join(cwd, "graded")).students;
  expect(right.score).toBe(100);
  expect(fixed.lines.filter(({ verdict }) => verdict !== "pass")).toMatchObject([
    { id: "any-start", evidence: [{ files: { "maze.txt": expect.stringMatching(/^(.{1,3}\n){3,4}$/) } }] },
  ]);
});

test("a custom course goes from init to its kit, its class and Gradescope, with no word of mazes", async () => {
  const cwd = folderWith();
  const said = [];
  const run = async (args, folder = ".") => {
    const { exitCode, stdout, stderr } = await grade(args, { cwd: join(cwd, folder) });
    expect(exitCode, stderr).toBe(0);
    said.push(stdout, stderr);
    return stdout;
  };
  await run(["init", "custom"]);
  await run(["kit", "kit"]);
  const kit = filesIn(join(cwd, "kit")).map((path) => readFileSync(path));
  const all = kit.map((bytes) => (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes)).join();
  expect(["std::min(std::max(a, b), c)", "median(2, 1, 1)"].filter((secret) => all.includes(secret))).toEqual(
    [],
  );
  expect(await run(["check", "."], "kit")).toContain("no work beyond the starter");
  cpSync(at("median/solution"), join(cwd, "kit"), { recursive: true });
  expect(await run(["check", ".", "--min-score", "100", "--out", "report"], "kit")).toContain(": 20 / 20 (");
  expect(read(cwd, "kit/report/index.html")).toContain("int</span> <span");

  cpSync(at("median/faulty/ties"), join(cwd, "class/ties"), { recursive: true });
  cpSync(at("median/solution"), join(cwd, "class/right"), { recursive: true });
  await run(["class"]);
  await run(["export", "--gradescope-autograder"]);
  await execa("unzip", ["-q", "autograder.zip", "course/*"], { cwd });
  expect(await run(["check", "../class/ties"], "course")).toMatch(/\[any-input, -50\].*\[ties, -20\]/s);
  expect(existsSync(join(cwd, "course/faulty"))).toBe(false);

  for (const name of ["tests", "solution", "starter", "rubric.yaml"])
    rmSync(join(cwd, name), { recursive: true });
  await run(["similar"]);

  const pages = filesIn(cwd).filter((path) => /\.(html|md)$/.test(path));
  const texts = [...said, ...pages.map((path) => read(path).replace(/<(style|script)\b.*?<\/\1>/gs, ""))];
  expect(texts.join("\n").match(/.{0,40}maze(?!-grader).{0,40}/gi)).toBeNull();
});
