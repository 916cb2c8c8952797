import { resolveInclude } from "../includes.ts";
import { LIBRARY_HEADERS } from "./library-names.ts";
import { type Mend, replace } from "./mend.ts";

const C_HEADER = /^(std(io|lib|def|int)|string|ctype|math|time|assert|limits|errno)\.h$/;

/** Spaces, capitals, `<iostream.h>`, or angle brackets around the student's own header. */
export const includeSpelling: Mend = {
  says: "Corrected how an #include is written.",
  splices(source, { sources, errors }) {
    if (!errors.some(({ message }) => message.endsWith("No such file or directory"))) return [];
    return source.includes.flatMap(({ path, isLocal, node }) => {
      const written = node.field("path");
      const name = path.trim().toLowerCase();
      const own = resolveInclude(path.trim(), sources);
      if (!written || (own && isLocal && path === path.trim())) return [];
      if (own) return replace(written, `"${path.trim()}"`);
      const standard = C_HEADER.test(name)
        ? name
        : LIBRARY_HEADERS.find((header) => header === name || `${header}.h` === name);
      return standard && standard !== path ? replace(written, `<${standard}>`) : [];
    });
  },
};
