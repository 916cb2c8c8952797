import { copyFileSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "#testing/folders";
import { Shelf } from "./shelf.ts";

const BYTES = Buffer.alloc(1000, "abc");

test("what one run writes, the next reads", async () => {
  const folder = join(folderWith(), "new");
  expect(await new Shelf(folder, 1e6).read("key")).toBeUndefined();
  await new Shelf(folder, 1e6).write("key", BYTES);
  expect(await new Shelf(folder, 1e6).read("key")).toEqual(BYTES);
});

test.each([
  ["emptied", (path) => writeFileSync(path, "")],
  ["cut short", (path) => writeFileSync(path, readFileSync(path).subarray(0, 500))],
  ["changed in one byte", (path) => writeFileSync(path, readFileSync(path).fill(0, 500, 501))],
  ["replaced by another entry", (path) => copyFileSync(join(path, "../other"), path)],
])("an entry that was %s is not used, and can be written again", async (_, damage) => {
  const folder = folderWith();
  const shelf = new Shelf(folder, 1e6);
  await shelf.write("key", BYTES);
  await shelf.write("other", Buffer.from("other"));
  damage(join(folder, "key"));
  expect(await shelf.read("key")).toBeUndefined();
  await shelf.write("key", BYTES);
  expect(await shelf.read("key")).toEqual(BYTES);
});

test("a folder that cannot be written keeps nothing, and raises no error", async () => {
  const shelf = new Shelf(join(folderWith({ file: "" }), "file", "shelf"), 1e6);
  await shelf.write("key", BYTES);
  expect(await shelf.read("key")).toBeUndefined();
});

test("it keeps to its size, and drops what was used longest ago", async () => {
  const folder = folderWith();
  const shelf = new Shelf(folder, 4000);
  for (const [age, key] of ["a", "b", "c"].entries()) {
    await shelf.write(key, BYTES);
    utimesSync(join(folder, key), age, age);
  }
  await shelf.read("a");
  await shelf.write("d", BYTES);
  expect(readdirSync(folder)).toEqual(["a", "c", "d"]);
});

test("runs that write, read and prune at once get whole entries or none", async () => {
  const folder = folderWith();
  const found = [];
  const run = async () => {
    const shelf = new Shelf(folder, 5e5);
    for (let turn = 0; turn < 40; turn++) {
      const key = String(turn % 7);
      await shelf.write(key, Buffer.alloc(1e5, key));
      found.push((await shelf.read(key))?.equals(Buffer.alloc(1e5, key)));
    }
  };
  await Promise.all([run(), run(), run()]);
  expect(found).toContain(true);
  expect(found).not.toContain(false);
  const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  expect(bytes).toBeLessThanOrEqual(5e5);
});
