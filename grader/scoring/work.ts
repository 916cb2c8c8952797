import type { Work } from "../model/handed-in.ts";
import type { Member } from "../model/record.ts";

/** What a member is graded on. Where two people may share the id, a TA chooses. */
export function workOf({ student, upload, namesakes = [] }: Member): Work {
  if (namesakes.length === 0) return { student, ...upload };
  // The student's own page shows these words, so they name no person and no download.
  const message = "Several downloads hold work under this id, and its header comments name different people.";
  const candidates = [upload, ...namesakes.map((each) => each.upload)].map(({ sources }, index) => ({
    label: `Download ${index + 1} of ${namesakes.length + 1}`,
    sources,
  }));
  return { student, ...upload, sources: [], problem: { kind: "ambiguous", message, candidates } };
}
