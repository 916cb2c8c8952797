import { chmodSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sourceFile } from "#grader/model/submission";
import { folderWith } from "#testing/downloads";
import { resultsOf } from "#testing/exported-results";
import { exportSources } from "./export-sources.ts";

test("writes the exact bytes, and replaces an earlier export but nothing else", async () => {
  const folder = folderWith({ "notes.txt": "mine" });
  const bytes = Buffer.from("// é", "latin1");
  await exportSources(resultsOf({ id: "a" }, { id: "dropped" }), folder);
  const results = resultsOf(
    { id: "a", sources: [sourceFile("Maze.cpp", "x/Maze-1.cpp", bytes)] },
    { id: "b", sources: [] },
  );
  expect(await exportSources(results, folder)).toContain("No graded files: b.");
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual([
    ".exported",
    "a",
    "a/Maze.cpp",
    "notes.txt",
  ]);
  expect(readFileSync(join(folder, "a/Maze.cpp"))).toEqual(bytes);
});

test.each(["a/maze.cpp", "a/src/maze.cpp"])(
  "writes nothing into a folder of submissions with %s",
  async (path) => {
    const folder = folderWith({ [path]: "// one\n// two\n" });
    await expect(exportSources(resultsOf({ id: "a" }), folder)).rejects.toThrow(/write somewhere else/);
    expect(readdirSync(folder)).toEqual(["a"]);
  },
);

test("an id cannot lead out of the folder", async () => {
  const parent = folderWith();
  await exportSources(resultsOf({ id: "../outside" }), join(parent, "sources"));
  expect(readdirSync(parent)).toEqual(["sources"]);
});

test("takes up after a kill at any point of writing a file", async () => {
  const folder = folderWith();
  const results = resultsOf({ id: "made" }, { id: "opened" }, { id: "written" });
  await exportSources(results, folder);
  const whole = readdirSync(folder, { recursive: true }).sort();
  for (const id of ["made", "opened"]) rmSync(join(folder, id, "maze.cpp"));
  writeFileSync(join(folder, "opened/maze.cpp.3141592"), "");
  renameSync(join(folder, "written/maze.cpp"), join(folder, "written/maze.cpp.2718281"));
  await exportSources(results, folder);
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(whole);
});

test("creates everything private, and leaves a mode that the user set", async () => {
  const folder = join(folderWith(), "sources");
  const paths = ["", "a", "a/maze.cpp", ".exported"].map((name) => join(folder, name));
  const modes = () => paths.map((path) => statSync(path).mode & 0o777);
  await exportSources(resultsOf({ id: "a" }), folder);
  expect(modes()).toEqual([0o700, 0o700, 0o600, 0o600]);
  for (const path of paths) chmodSync(path, 0o770);
  await exportSources(resultsOf({ id: "a" }), folder);
  expect(modes()).toEqual([0o770, 0o770, 0o770, 0o770]);
});
