import type { Problem, Submission } from "../model/submission.ts";
import { isPointerReason } from "./pointers.ts";
import { AFTER_CUT_OFF } from "./until.ts";

export const NOT_CPP = "Not a C++ source or header.";

const MAZE = /^maze.*\.txt$/i;
/** A README or a text file is no sign of work here: it may have come with the starter. */
const DOCUMENT = /\.(docx?|odt|rtf|pages|pdf|html?|png|jpe?g|gif|bmp|heic|webp|tiff?)$/i;

/** Why a submission with no work in C++ files waits for a TA, if the work may be in something else. */
export function otherWork({
  sources,
  ignored,
}: Pick<Submission, "sources" | "ignored">): Problem | undefined {
  const paths = ignored
    .filter(
      ({ name, reason }) =>
        isPointerReason(reason) ||
        (reason === NOT_CPP && (sources.length > 0 ? DOCUMENT.test(name) : !MAZE.test(name))),
    )
    .map(({ path }) => path);
  if (paths.length === 0) return undefined;
  const listed = paths.slice(0, 3).join(", ") + (paths.length > 3 ? ` and ${paths.length - 3} more` : "");
  const lack = sources.length > 0 ? "The C++ files hold no work" : "No C++ file was handed in";
  return { kind: "unreadable", message: `${lack}. A TA has to look for the code in ${listed}.` };
}

/** What to tell a student in whose files there is no work. */
export function whyBlank({ sources, ignored }: Pick<Submission, "sources" | "ignored">): string {
  const isCut = ignored.some(({ reason }) => reason === AFTER_CUT_OFF);
  if (sources.length === 0) return `No source file ${isCut ? "came before the cut-off" : "was handed in"}`;
  const files = isCut ? "The files from before the cut-off" : "The files";
  const isEmpty = sources.every(({ text }) => text.trim() === "");
  return `${files} ${isEmpty ? "are empty" : "hold no work beyond the starter"}`;
}
