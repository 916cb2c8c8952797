import type { Assignment } from "../assignments/assignment.ts";
import { isCpp } from "../model/file-names.ts";
import type { Rubric } from "../model/rubric.ts";
import type { SourceFile } from "../model/submission.ts";
import { linesOf } from "./profile.ts";

/** Gives the places of those lines of a file that were handed out. */
export type StarterLines = (lines: string[]) => Set<number>;

/** A single line, such as `return 0;`, is in the starter by chance. */
const RUN = 3;

export async function starterFiles(assignment: Assignment, rubric: Rubric): Promise<SourceFile[]> {
  const files = await assignment.starter(rubric);
  return files.filter(({ name }) => isCpp(name)).map((file) => ({ ...file, path: file.name }));
}

export function starterLinesOf(starter: SourceFile[]): StarterLines {
  const given = new Set(starter.flatMap(({ text }) => runsOf(linesOf(text))).map(({ text }) => text));
  return (lines) => new Set(runsOf(lines).flatMap(({ text, places }) => (given.has(text) ? places : [])));
}

/** Indents make no difference, and a line of braces goes with the line above it. */
function runsOf(lines: string[]): { text: string; places: number[] }[] {
  const worded: number[][] = [];
  for (const [at, line] of lines.entries())
    if (/\w/.test(line)) worded.push([at]);
    else if (line.trim()) worded.at(-1)?.push(at);
  return worded.slice(RUN - 1).map((_, start) => {
    const places = worded.slice(start, start + RUN).flat();
    return { text: places.map((at) => lines[at]?.trim()).join("\n"), places };
  });
}
