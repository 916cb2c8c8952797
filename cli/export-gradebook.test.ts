import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "#testing/downloads";
import { resultsOf } from "#testing/exported-results";
import { exportGradebook } from "./export-gradebook.ts";

const EXPORTED = "Username,P5\na,\n";

function exportScore(dir: string, score: number, output?: string) {
  const options = {
    dir,
    gradebook: join(dir, "book.csv"),
    column: "P5",
    output: output && join(dir, output),
  };
  return exportGradebook(resultsOf({ id: "a", score }), options);
}

test("replaces its own copy, until the instructor edits it", async () => {
  const dir = folderWith({ "book.csv": EXPORTED });
  const copy = join(dir, "book-filled.csv");
  await exportScore(dir, 80);
  await exportScore(dir, 90);
  expect(readFileSync(copy, "utf8")).toBe("Username,P5\na,90\n");
  writeFileSync(copy, "Username,P5\na,95\n");
  await expect(exportScore(dir, 70)).rejects.toThrow(/is not as an earlier export left it/);
  expect(readFileSync(copy, "utf8")).toBe("Username,P5\na,95\n");
});

test.each(["book.csv", "link.csv"])("never writes the gradebook itself, as %s", async (output) => {
  const dir = folderWith({ "book.csv": EXPORTED });
  symlinkSync("book.csv", join(dir, "link.csv"));
  await expect(exportScore(dir, 80, output)).rejects.toThrow(/is the gradebook itself/);
  expect(readFileSync(join(dir, "book.csv"), "utf8")).toBe(EXPORTED);
});

test("says what to give when the gradebook is missing", async () => {
  await expect(exportScore(folderWith(), 80)).rejects.toThrow(/Cannot read .*exported from the course site/);
});

test("writes the file to import beside the copy, and neither if one is in the way", async () => {
  const dir = folderWith({ "book.csv": EXPORTED, "other-upload.csv": "Mine" });
  await exportScore(dir, 80, "final-filled.txt");
  expect(readFileSync(join(dir, "final-upload.csv"), "utf8")).toBe("Username,P5\na,80\n");
  await expect(exportScore(dir, 80, "other.csv")).rejects.toThrow(/other-upload.csv exists/);
  expect(existsSync(join(dir, "other.csv"))).toBe(false);
});
