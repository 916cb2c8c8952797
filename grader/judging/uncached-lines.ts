import { isDeepStrictEqual } from "node:util";
import { type Examination, unexamined } from "../model/examination.ts";
import { NO_WORK, toMark } from "../model/finding.ts";
import type { Rubric } from "../model/rubric.ts";
import type { SourceFile } from "../model/submission.ts";

/**
 * Adds the findings on lines with `by` or `forbid`. They are not cached, so that a changed rule is judged again
 * without a build.
 */
export async function withUncachedLines(
  examination: Examination,
  files: SourceFile[],
  rubric: Rubric,
): Promise<Examination> {
  const { findings, repair } = examination;
  const { compiles } = findings;
  // Where there was no work to judge, every line has the one finding that says so.
  if (
    compiles &&
    (compiles.verdict === "review" || compiles.mistake === NO_WORK) &&
    Object.values(findings).every((each) => isDeepStrictEqual(each, compiles))
  )
    return { ...examination, findings: unexamined(rubric, compiles).findings };

  const lines = Object.entries(rubric.lines);
  const own = lines.filter(([, { by }]) => by).map(([id]) => [id, toMark()]);
  const rules = lines.filter(([, line]) => line.forbid);
  if (rules.length > 0) {
    const [{ forbid }, { readSources }] = await Promise.all([
      import("./forbid/forbid.ts"),
      import("../source/source.ts"),
    ]);
    const sources = await readSources(repair?.sources ?? files, rubric.build.flags);
    const isValid = repair ? !repair.stillFails : compiles?.verdict === "pass";
    own.push(...rules.map(([id, line]) => [id, forbid(line, sources, isValid)]));
  }
  return { ...examination, findings: { ...findings, ...Object.fromEntries(own) } };
}
