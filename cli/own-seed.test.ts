import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { grade } from "#testing/cli";
import { folderWith } from "#testing/folders";
import { contentsOf } from "#testing/traces";

test("each course repo has a seed of its own, which its kit does not hold", async () => {
  const [cwd, other] = [folderWith(), folderWith()];
  for (const repo of [cwd, other]) await grade(["init", "findexit", repo]);
  const seedOf = (repo) => String(parse(readFileSync(join(repo, "rubric.yaml"), "utf8")).seed);
  expect(seedOf(cwd)).not.toBe(seedOf(other));

  expect((await grade(["kit", "kit"], { cwd })).exitCode).toBe(0);
  const packed = gunzipSync(readFileSync(join(cwd, "kit/.github/maze-grader.tgz")));
  expect(packed.includes(seedOf(cwd))).toBe(false);
  expect(JSON.stringify(contentsOf(join(cwd, "kit"))).includes(seedOf(cwd))).toBe(false);
});
