import { resolveInclude } from "#grader/build/includes";
import { type Mend, replace } from "../mend.ts";

/** The compiler stops at the first header that it lacks, so those that come in company go at once. */
const WINDOWS =
  /^(stdafx|pch|targetver|framework|sdkddkver|tchar|conio|windows|winbase|wincon|synchapi|crtdbg|vld|io|direct|dos|process|corecrt\w*)\.h$/i;

/** Whatever the code took from it stays an error, for a later mend or a TA. */
export const absentHeader: Mend = {
  says: "Took out includes of headers that are not here, such as those of Windows, macOS or an IDE.",
  splices(source, { sources, errors }) {
    const absent = errors.flatMap(
      ({ message }) => /^(.*): No such file or directory$/.exec(message)?.[1] ?? [],
    );
    if (absent.length === 0) return [];
    return source.includes
      .filter(
        ({ path }) => (absent.includes(path) || WINDOWS.test(path.trim())) && !resolveInclude(path, sources),
      )
      .map(({ node }) => replace(node, "", node.field("path")));
  },
};
