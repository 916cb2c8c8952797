import { RubricError } from "#grader/model/errors";
import { baseName, isCpp, isHeader } from "#grader/model/file-names";
import { isTested, type Rubric } from "#grader/model/rubric";
import type { Written } from "../assignment.ts";

const C_RECIPE = { compiler: "gcc", flags: ["-std=gnu17", "-Wall", "-Wextra", "-g"], linkFlags: ["-lm"] };

/** Fills in the defaults that depend on the rest of the rubric. */
export function settled(rubric: Rubric, written: Written): Rubric {
  const files = (rubric.files ?? []).map(baseName);
  if (!files.some(isCpp))
    throw new RubricError(
      ["files"],
      "name the C or C++ files that students hand in, as in `files: [main.cpp]`",
    );
  const units = files.filter((name) => isCpp(name) && !isHeader(name));
  const isC = units.length > 0 && units.every((name) => name.endsWith(".c"));
  const build =
    isC && !/\+\+/.test(written.build?.compiler ?? "") ? { ...C_RECIPE, ...written.build } : rubric.build;

  const named = Object.keys(written.lines ?? {}).filter((id) => rubric.lines[id]);
  const lines = Object.fromEntries(named.flatMap((id) => (rubric.lines[id] ? [[id, rubric.lines[id]]] : [])));
  if (lines.memory && !lines.memory.by && !Object.values(lines).some(isTested))
    throw new RubricError(
      ["lines", "memory"],
      "this needs a line with cases, generate or test, to run the code on",
    );
  const hasPoints = written.lines?.compiles?.points !== undefined;
  const sum = Object.entries(lines)
    .filter(([id, line]) => (id !== "compiles" || hasPoints) && !("due" in line))
    .reduce((points, [, line]) => points + (line.upTo ?? line.points), 0);
  const total = written.total ?? (Math.round(sum * 100) / 100 || rubric.total);
  const { compiles } = rubric.lines;
  // With a cap of the instructor's, that is what a failed build costs.
  const share = compiles?.cap === undefined ? Math.round(total / 4) : 0;
  if (compiles) lines.compiles = hasPoints ? compiles : { ...compiles, points: share };
  return { ...rubric, files, build, total, lines };
}
