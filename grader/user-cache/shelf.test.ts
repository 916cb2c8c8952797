import { copyFileSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { folderWith } from "#testing/folders";
import { Shelf } from "./shelf.ts";

const BYTES = Buffer.alloc(1000, "abc");

test("what one run writes, the next reads", () => {
  const folder = join(folderWith(), "new");
  expect(new Shelf(folder, 1e6).read("key")).toBeUndefined();
  new Shelf(folder, 1e6).write("key", BYTES);
  expect(new Shelf(folder, 1e6).read("key")).toEqual(BYTES);
});

test.each([
  ["emptied", (path) => writeFileSync(path, "")],
  ["cut short", (path) => writeFileSync(path, readFileSync(path).subarray(0, 500))],
  ["changed in one byte", (path) => writeFileSync(path, readFileSync(path).fill(0, 500, 501))],
  ["replaced by another entry", (path) => copyFileSync(join(path, "../other"), path)],
])("an entry that was %s is not used, and can be written again", (_, damage) => {
  const folder = folderWith();
  const shelf = new Shelf(folder, 1e6);
  shelf.write("key", BYTES);
  shelf.write("other", Buffer.from("other"));
  damage(join(folder, "key"));
  expect(shelf.read("key")).toBeUndefined();
  shelf.write("key", BYTES);
  expect(shelf.read("key")).toEqual(BYTES);
});

test("a folder that cannot be written keeps nothing, and raises no error", () => {
  const shelf = new Shelf(join(folderWith({ file: "" }), "file", "shelf"), 1e6);
  shelf.write("key", BYTES);
  expect(shelf.read("key")).toBeUndefined();
});

test("it keeps to its size, and drops what was used longest ago", () => {
  const folder = folderWith();
  const shelf = new Shelf(folder, 4000);
  for (const [age, key] of ["a", "b", "c"].entries()) {
    shelf.write(key, BYTES);
    utimesSync(join(folder, key), age, age);
  }
  shelf.read("a");
  shelf.write("d", BYTES);
  expect(readdirSync(folder)).toEqual(["a", "c", "d"]);
});

test("runs that write, read and prune at once get whole entries or none", async () => {
  const script = `const { Shelf } = await import("${import.meta.dirname}/shelf.ts");
    const shelf = new Shelf(process.argv[1], 3e5);
    for (let turn = 0; turn < 300; turn++) {
      const bytes = Buffer.alloc(5e4, String(turn % 7));
      shelf.write(String(turn % 7), bytes);
      console.log(shelf.read(String(turn % 7))?.equals(bytes));
    }`;
  const folder = folderWith();
  const run = () => execa(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, folder]);
  for (const { stdout } of await Promise.all([run(), run()])) {
    expect(stdout).toContain("true");
    expect(stdout).not.toContain("false");
  }
  const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  expect(bytes).toBeLessThanOrEqual(3e5);
});
