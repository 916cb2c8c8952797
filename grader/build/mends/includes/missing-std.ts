import { includedBy } from "#grader/build/includes";
import type { Source } from "#grader/source/source";
import { insertAt } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";
import { libraryUses } from "./library-uses.ts";

export const missingStd: Mend = {
  says: "Wrote std:: before names of the standard library.",
  splices(source, broken) {
    const lines = errorsIn(source, broken).map(({ line }) => line);
    const unseen = libraryUses(source, broken.sources).filter(
      ({ token, needsStd, hasStd }) => needsStd && !hasStd && token.start < usingFrom(source, broken.sources),
    );
    // The compiler complains of a name only once in each function.
    const refused = unseen.filter(({ token }) => lines.includes(token.line)).map(({ token }) => token.text);
    return unseen
      .filter(({ token }) => refused.includes(token.text))
      .map(({ token }) => insertAt(token.start, "std::"));
  },
};

/** The offset from which `using namespace std` holds in a file. */
function usingFrom(source: Source, sources: Source[]): number {
  const offsetIn = ({ root }: Source): number | undefined =>
    root
      .descendants((node) => node.type === "compound_statement")
      .find((node) => node.type === "using_declaration" && /namespace\s+std\b/.test(node.text))?.start;
  const headers = [...includedBy(source, sources)].slice(1);
  return offsetIn(source) ?? (headers.some((header) => offsetIn(header) !== undefined) ? 0 : Infinity);
}
