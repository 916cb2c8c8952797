import { resolveInclude } from "../includes.ts";
import { type Mend, replace } from "./mend.ts";

const WINDOWS =
  /^(stdafx|pch|targetver|framework|sdkddkver|tchar|conio|windows|winbase|wincon|synchapi|crtdbg|vld|io|direct|dos|process|corecrt\w*)\.h$/i;
const MACOS =
  /^(__\w+.*|_\w+\.h|xlocale\.h|sys\/_\w+.*|(malloc|mach|mach-o|CoreFoundation)\/.*|MacTypes\.h|libc\.h)$/;
/** Inner parts of Visual Studio's library, which its editor offers to include. */
const VISUAL_STUDIO = /^(xstring|xutility|xmemory|xiosbase)$/;

export const foreignHeader: Mend = {
  says: "Took out includes that only Windows, macOS or an IDE has.",
  splices: (source, { sources, errors }) =>
    errors.some(({ message }) => message.endsWith("No such file or directory"))
      ? source.includes
          .filter(({ path }) => [WINDOWS, MACOS, VISUAL_STUDIO].some((names) => names.test(path.trim())))
          .filter(({ path }) => !resolveInclude(path, sources))
          .map(({ node }) => replace(node, "", node.field("path")))
      : [],
};
