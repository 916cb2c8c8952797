import type { Result } from "#grader/model/results";
import type { Rubric } from "#grader/model/rubric";
import { bytesOf, type SourceFile } from "#grader/model/submission";
import { overviewOf } from "./overview.ts";
import { ownPart } from "./own-part.ts";
import { type Remark, remarksFor } from "./remarks.ts";
import { MARK, withComments } from "./with-comments.ts";

/**
 * Those of `sources` that there is something to say about, with it in comments. The one with the most remarks
 * also gets the overview, and whatever has no place in any of them.
 */
export function commentedSources(
  grade: Result,
  rubric: Rubric,
  sources: SourceFile[],
): Map<SourceFile, Buffer> {
  const own = ownPart(grade);
  const remarks = remarksFor(own, rubric);
  const about = ({ name }: SourceFile): Remark[] => remarks.filter(({ file }) => file === name);
  const [lead, ...others] = sources.toSorted((a, b) => about(b).length - about(a).length);
  if (!lead) return new Map();
  const commented = others.filter((source) => about(source).length > 0);
  const title = `${rubric.title}: ${own.score} / ${rubric.total}`;
  const guide = `Feedback starts with ${MARK} and stands above the line that it is about. Line numbers are those of the files as you handed them in.`;
  const head = [
    title,
    overviewOf(own, rubric).join("\n") || "No points were lost.",
    guide +
      (commented.length > 0 ? ` There is more in ${commented.map(({ name }) => name).join(" and ")}.` : ""),
  ];
  const unplaced = remarks.filter(({ file }) => !sources.some(({ name }) => name === file));
  const write = (source: SourceFile, top: string[]): [SourceFile, Buffer] => [
    source,
    withComments(bytesOf(source), [...top.map((text) => ({ text })), ...about(source)]),
  ];
  return new Map([
    write(lead, [...head, ...unplaced.map(({ text }) => text)]),
    ...commented.map((source) => write(source, [`${title}. The overview is in ${lead.name}.`])),
  ]);
}
