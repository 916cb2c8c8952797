import { readdirSync, readFileSync } from "node:fs";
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
