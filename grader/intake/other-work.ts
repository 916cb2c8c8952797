import type { Problem, Submission } from "../model/submission.ts";

export const NOT_CPP = "Not a C++ source or header.";

const MAZE = /^maze.*\.txt$/i;
/** A README or a text file is no sign of work here: it may have come with the starter. */
const DOCUMENT = /\.(docx?|odt|rtf|pages|pdf|html?|png|jpe?g|gif|bmp|heic|webp|tiff?|url|webloc|lnk|gdoc)$/i;

/** Why a submission with no work in C++ files waits for a TA, if the work may be in something else. */
export function otherWork({
  sources,
  ignored,
}: Pick<Submission, "sources" | "ignored">): Problem | undefined {
  const paths = ignored
    .filter(
      ({ name, reason }) =>
        reason === NOT_CPP && (sources.length > 0 ? DOCUMENT.test(name) : !MAZE.test(name)),
    )
    .map(({ path }) => path);
  if (paths.length === 0) return undefined;
  const listed = paths.slice(0, 3).join(", ") + (paths.length > 3 ? ` and ${paths.length - 3} more` : "");
  const lack = sources.length > 0 ? "The C++ files hold no work" : "No C++ file was handed in";
  return { kind: "unreadable", message: `${lack}. A TA has to look for the code in ${listed}.` };
}
