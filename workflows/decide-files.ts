import { type Copy, filesKey } from "#grader/model/copy";
import { InputError } from "#grader/model/errors";
import type { Result } from "#grader/model/results";
import { type SourceFile, sourceFile } from "#grader/model/submission";
import type { Asked } from "./action.ts";
import type { Unsigned } from "./decide.ts";

/** Files that a TA chose owe nothing for that. A repair is of files that do not build, and `compiles` pays. */
export function decideFiles(
  action: Asked<"repair" | "supply" | "pick">,
  grade: Result,
  copy: Copy,
): Unsigned {
  if (action.kind === "pick") {
    const candidate = grade.problem?.candidates?.[action.candidate];
    if (!candidate) throw new InputError("Choose one of the listed sets of files.");
    return { kind: "choice", sources: candidate.sources };
  }
  const isRepair =
    action.kind === "repair" && (!grade.problem || (copy.chosen !== undefined && !builds(grade)));
  if (!isRepair && !takesFiles(grade))
    throw new InputError("The student's own files were graded. Repair those.");
  const before = action.kind === "repair" ? judgedFiles(grade, copy) : (copy.chosen ?? grade.sources);
  const byName = new Map(
    before.filter(({ name }) => action.keep.includes(name)).map((file) => [file.name, file]),
  );
  for (const { name, base64 } of action.files)
    byName.set(name, sourceFile(name, name, Buffer.from(base64, "base64")));
  if (byName.size === 0) throw new InputError("Choose the files to judge.");
  const sources = [...byName.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  if ((isRepair || copy.chosen) && filesKey(sources) === filesKey(before)) {
    throw new InputError("Nothing was changed. Edit a file, or upload one.");
  }
  if (isRepair && builds(grade)) throw new InputError("These files build, so there is nothing to repair.");
  return { kind: isRepair ? "repair" : "choice", sources };
}

/** The files that a new repair starts from. */
export function judgedFiles(grade: Result, copy: Copy): SourceFile[] {
  return copy.repaired ?? grade.repair?.sources ?? copy.chosen ?? grade.sources;
}

/** True where the student's own files could not be graded, or there are none. */
export function takesFiles({ problem, sources }: Result): boolean {
  return problem !== undefined || sources.length === 0;
}

export function builds({ lines }: Result): boolean {
  return lines.every(({ id, found }) => id !== "compiles" || found === "pass");
}
