import type { Unmatched } from "#grader/model/results";

export function unmatchedText({ kind, from, count, likely }: Unmatched): string {
  const some = count === 1 ? "1 decision is" : `${count} decisions are`;
  const why = {
    student: `no student has the id ${from}`,
    line: `the rubric has no line ${from}`,
    assignment: `${count === 1 ? "it was" : "they were"} made on another assignment, for ${from}`,
  }[kind];
  const whose =
    likely.length > 0 ? ` The name or the files fit ${likely.join(" and ")}, whose score waits.` : "";
  return `${some} not applied: ${why}.${whose}`;
}
