import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../model/errors.ts";
import { Results } from "../model/grade.ts";
import { rescore } from "../scoring/score.ts";
import { readDecisions } from "./decisions.ts";

export const RESULTS_FILE = "results.json";

/** The stored results, scored with the decisions as they are now. */
export async function openResults(outDir: string): Promise<Results> {
  const results = readResults(outDir);
  if (results === "missing") {
    throw new InputError(
      `${outDir} holds no results. Grade a class first, or give the folder that --out named.`,
    );
  }
  if (results === "damaged") {
    throw new InputError(
      `${join(outDir, RESULTS_FILE)} is damaged. Grade the class again; decisions are kept.`,
    );
  }
  const students = [];
  for (const grade of results.students) {
    students.push(rescore(grade, results.rubric, await readDecisions(outDir, grade.id)));
  }
  return { ...results, students };
}

/** The results as they were written. */
export function readResults(outDir: string): Results | "missing" | "damaged" {
  const path = join(outDir, RESULTS_FILE);
  if (!existsSync(path)) return "missing";
  let json: { version?: unknown } | null;
  try {
    json = JSON.parse(readFileSync(path, "utf8"));
  } catch {
    return "damaged";
  }
  if (Number(json?.version) > 1)
    throw new InputError(`${path} was written by a newer maze-grader. Upgrade this one.`);
  return Results.safeParse(json).data ?? "damaged";
}
