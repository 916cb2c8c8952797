import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";

/** Each may import only those before it. */
const LAYERS = [
  "reference/",
  "grader/package-files",
  "grader/model/",
  "grader/source/",
  "grader/intake/",
  "grader/user-cache/",
  "grader/sandbox/",
  "grader/build/",
  "grader/judging/",
  "grader/assignments/",
  "grader/course/",
  "grader/scoring/",
  "grader/store/",
  "grader/similarity/",
  "grader/",
  "reports/",
  "workflows/",
  "review/",
  "cli/",
];

const layerOf = (path) => LAYERS.findIndex((layer) => path.startsWith(layer));

const imports = globSync("{reference,grader,reports,workflows,review,cli}/**/*.{ts,tsx}", {
  ignore: "**/*.test.ts",
}).flatMap((from) =>
  [...readFileSync(from, "utf8").matchAll(/(?:from |import\()"([#.][^"]+)"/g)].map(([, name]) => ({
    from,
    to: name.startsWith("#") ? name.slice(1) : join(dirname(from), name),
  })),
);

test("no folder imports one that is built on it", () => {
  expect(imports.length).toBeGreaterThan(1000);
  expect(imports.filter(({ from, to }) => layerOf(to) > layerOf(from))).toEqual([]);
});

test("reports import only the model", () => {
  const others = imports.filter(({ from, to }) => from.startsWith("reports/") && !to.startsWith("reports/"));
  expect(others.filter(({ to }) => !to.startsWith("grader/model/"))).toEqual([]);
});

test("observing imports no check", () => {
  expect(imports.filter(({ from, to }) => from.includes("/observe/") && to.includes("/checks/"))).toEqual([]);
});
