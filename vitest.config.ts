import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const globalSetup = "testing/build-first.ts";
const EXAMPLES = "grader/{assignments,build}/**/*.test.ts";
/** Each runs the built command, git or a browser many times over. `npm run test:thorough` takes them. */
const JOURNEYS = [
  "index.test.ts",
  "bench/**/*.test.ts",
  "cli/{course-repo,interrupted,kit,similar,term}.test.ts",
  "cli/container/image.test.ts",
  "grader/sandbox/misbehaviour.test.ts",
  "examples/examples.test.ts",
  "workflows/{converge,weeks}.test.ts",
  "reports/html/class/page.test.ts",
  "review/repair.test.ts",
];

export default defineConfig({
  resolve: {
    alias: [
      {
        find: /^#(reference|grader|reports|review|workflows|testing)\//,
        replacement: `${import.meta.dirname}/$1/`,
      },
    ],
  },
  test: {
    // The default keeps a core free, which is half of a small CI machine.
    maxWorkers: availableParallelism(),
    // Tests keep what they build apart from the user's own cache.
    env: { XDG_CACHE_HOME: `${import.meta.dirname}/node_modules/.cache` },
    // Tests start real compilers and browsers; these only stop one that is stuck.
    testTimeout: 300_000,
    hookTimeout: 400_000,
    projects: [
      {
        extends: true,
        test: { name: "product", globalSetup, exclude: ["node_modules", "dist", EXAMPLES, ...JOURNEYS] },
      },
      { extends: true, test: { name: "journeys", globalSetup, include: JOURNEYS } },
      // Without isolation, the tables of examples share one grader and what it has built.
      { extends: true, test: { name: "examples", include: [EXAMPLES], isolate: false } },
    ],
  },
});
