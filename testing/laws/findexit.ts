import { expect } from "vitest";
import { findExit } from "#grader/assignments/findexit/findexit";
import type { Laws } from "./laws.ts";

export const expectReference: Laws["expectReference"] = ({ maze, expected, replay }, line, rubric) => {
  if (replay && expected !== undefined) expect(expected, line).toBe(findExit.solve(maze, rubric, {}));
};

export const showsFault: Laws["showsFault"] = ({ output, failed }, { actual, expected }) =>
  failed || actual === undefined || (actual !== expected && output.includes(actual.replace(/…$/, "").trim()));
