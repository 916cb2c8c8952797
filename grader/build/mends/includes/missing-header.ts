import { includedBy } from "#grader/build/includes";
import { LIBRARY_NAMES } from "../library-names.ts";
import { errorsIn, type Mend } from "../mend.ts";
import { tokensOf } from "../tokens.ts";
import { addLines } from "./add-lines.ts";
import { libraryUses } from "./library-uses.ts";

/** A type that some header only declares. g++ suggests no include for it. */
const INCOMPLETE = /incomplete|no match for 'operator(<<|>>|!)'|could not convert/;
const SUGGESTION = /^fix-it:"(?:\.\/)?(.*)":\{.*\}:"#include <([\w./]+)>\\n"$/gm;

/** The standard headers of Visual Studio and Xcode include more of one another than those of g++. */
export const missingHeader: Mend = {
  says: "Included standard headers that the code uses.",
  splices(source, broken) {
    const errors = errorsIn(source, broken);
    if (errors.length === 0) return [];
    const used = libraryUses(source, broken.sources)
      .filter(({ token }) => errors.some(({ line }) => line === token.line))
      .map(({ header }) => header);
    const incomplete = errorsIn(source, broken, INCOMPLETE)
      .flatMap(({ message }) => [...message.matchAll(/std::(?:__cxx11::)?(?:basic_)?(\w+)/g)])
      .flatMap(([, name = ""]) => LIBRARY_NAMES.get(name)?.header ?? []);
    const suggested = [...broken.log.matchAll(SUGGESTION)].flatMap(([, file, header = ""]) =>
      file === source.name ? header : [],
    );
    // An include that comes after the first error is too late.
    const firstLine = Math.max(errors[0]?.line ?? 0, tokensOf(source)[0]?.line ?? 0);
    const included = [...includedBy(source, broken.sources)]
      .flatMap((file) => file.includes.filter(({ node }) => file !== source || node.line < firstLine))
      .map(({ path }) => path);
    const lacking = (headers: string[]): string[] => headers.filter((header) => !included.includes(header));
    const known = lacking([...used, ...incomplete]);
    return addLines(
      source,
      (known.length > 0 ? known : lacking(suggested)).map((header) => `#include <${header}>`),
    );
  },
};
