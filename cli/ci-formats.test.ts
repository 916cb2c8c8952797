import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { folderWith } from "#testing/downloads";
import { lineOf, resultsOf } from "#testing/exported-results";
import { writeCiFormats } from "./ci-formats.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test.each(["junit", "gradescope"])("--%s replaces its own file and no other", async (format) => {
  const folder = folderWith({ foreign: "mine" });
  const write = (name: string, score: number): Promise<string[]> =>
    writeCiFormats(resultsOf({ id: "a", score }), { [format]: join(folder, name) }, () => folder);
  await write("new/own", 71);
  await write("new/own", 83);
  expect(readFileSync(join(folder, "new/own"), "utf8")).toContain("Score: 83 / 100");
  await expect(write("foreign", 83)).rejects.toThrow(/write somewhere else/);
  await expect(write("foreign/inside", 83)).rejects.toThrow(/Cannot write/);
  expect(readFileSync(join(folder, "foreign"), "utf8")).toBe("mine");
});

test("--gradescope asks which student", async () => {
  const formats = { gradescope: join(folderWith(), "results.json") };
  await expect(writeCiFormats(resultsOf({ id: "a" }, { id: "b" }), formats, () => ".")).rejects.toThrow(
    /--only ID/,
  );
});

test("--github annotates the files that are in the repository, and adds to the summary", async () => {
  const repository = folderWith({
    "class/loose/src/maze-1.cpp": "",
    "class/packed.zip": "",
    "summary.md": "Before\n",
  });
  vi.stubEnv("GITHUB_WORKSPACE", repository);
  vi.stubEnv("GITHUB_STEP_SUMMARY", join(repository, "summary.md"));
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const lines = [lineOf("walls", "fail", [{ message: "Wrong.", file: "maze.cpp", line: 2 }])];
  const results = resultsOf({ id: "loose", lines }, { id: "packed", lines });
  await writeCiFormats(results, { github: true }, ({ id }) => join(repository, "class", id));
  expect(log.mock.calls.flat()).toEqual([
    expect.stringMatching(/^::error file=class\/loose\/src\/maze-1.cpp,line=2,title=loose/),
    expect.stringMatching(/^::error title=packed/),
  ]);
  expect(readFileSync(join(repository, "summary.md"), "utf8")).toMatch(/^Before\n## FindExit/);
});
