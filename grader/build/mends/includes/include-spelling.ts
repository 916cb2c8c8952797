import { resolveInclude } from "#grader/build/includes";
import { isUnit } from "#grader/source/source";
import { LIBRARY_HEADERS } from "../library-names.ts";
import { type Mend, replace } from "../mend.ts";

const C_HEADER = /^(std(io|lib|def|int)|string|ctype|math|time|assert|limits|errno)\.h$/;

/** Spaces, capitals, `<iostream.h>`, or the student's own header in angle brackets or with another ending. */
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
      if (standard) return standard === path ? [] : replace(written, `<${standard}>`);
      const [header, other] = sources.filter(
        (each) => !isUnit(each.name) && stemOf(each.name) === stemOf(name),
      );
      const isOwn = header && !other && header !== source;
      return isOwn ? replace(written, `"${Buffer.from(header.name).toString("latin1")}"`) : [];
    });
  },
};

function stemOf(path: string): string {
  return path.toLowerCase().replace(/^.*[/\\]|\.h\w*$/g, "");
}
