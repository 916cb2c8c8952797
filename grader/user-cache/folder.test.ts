import { chmodSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { folderWith } from "#testing/folders";
import { userCacheFolder } from "./folder.ts";

let home = "";

beforeEach(() => {
  home = folderWith({ file: "" });
  vi.stubEnv("HOME", home).stubEnv("XDG_CACHE_HOME", "");
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test("it lies in the home folder or in XDG_CACHE_HOME, closed to other users", () => {
  expect(userCacheFolder()).toBe(join(home, ".cache/maze-grader"));
  expect(statSync(join(home, ".cache/maze-grader")).mode & 0o777).toBe(0o700);
  vi.stubEnv("XDG_CACHE_HOME", join(home, "elsewhere"));
  expect(userCacheFolder()).toBe(join(home, "elsewhere/maze-grader"));
});

test("there is none where it cannot be made", () => {
  vi.stubEnv("XDG_CACHE_HOME", join(home, "file"));
  expect(userCacheFolder()).toBeUndefined();
});

test("there is none where others can write, or in another user's home", () => {
  chmodSync(userCacheFolder(), 0o777);
  expect(userCacheFolder()).toBeUndefined();
  vi.stubEnv("HOME", folderWith());
  vi.spyOn(process, "getuid").mockReturnValue(process.getuid() + 1);
  expect(userCacheFolder()).toBeUndefined();
});
