import { posix } from "node:path";
import { quote } from "shlex";
import type { Evidence } from "../model/evidence.ts";
import type { Findings } from "../model/finding.ts";
import type { Submission } from "../model/submission.ts";

/** Commands that give files the names under which they were graded, where a site or a browser renamed them. */
export function renamings({ sources }: Submission): string[] {
  return sources.flatMap(({ name, path }) => {
    const [given, graded] = [posix.basename(path), name].map((each) => quote(`./${each}`));
    // The student's own folder may never have had the other name.
    return given === graded ? [] : `[ -f ${graded} ] || cp ${given} ${graded}`;
  });
}

/** Puts some lines before every set of commands in the findings. */
export function beforeCommands(lines: string[], findings: Findings): Findings {
  const told = <Told extends Evidence>(evidence: Told): Told =>
    evidence.reproduce ? { ...evidence, reproduce: [...lines, evidence.reproduce].join("\n") } : evidence;
  return Object.fromEntries(
    Object.entries(findings).map(([id, finding]) => [
      id,
      { ...finding, evidence: finding.evidence.map(told), notes: finding.notes.map(told) },
    ]),
  );
}
