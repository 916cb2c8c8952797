import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    alias: [{ find: /^#(reference|grader|reports|testing)\//, replacement: `${import.meta.dirname}/$1/` }],
  },
  test: {
    exclude: ["node_modules", "dist"],
    globalSetup: "testing/build-first.ts",
    // The default keeps a core free, which is half of a small CI machine.
    maxWorkers: availableParallelism(),
    // Tests start real compilers and browsers; these only stop one that is stuck.
    testTimeout: 300_000,
    hookTimeout: 400_000,
  },
});
