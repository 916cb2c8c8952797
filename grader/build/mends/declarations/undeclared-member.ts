import { insertAt } from "#grader/source/splice";
import type { Mend } from "../mend.ts";

/** While some declaration lacks its definition, the new name may be a misspelling of that one. */
export const undeclaredMember: Mend = {
  says: "Declared in its class a member function that was only defined.",
  splices(source, { sources, log }) {
    if (!/no declaration matches/.test(log)) return [];
    return source.classes.flatMap(({ name: owner, node }) => {
      const members = sources.flatMap(({ functions }) => functions).filter((each) => each.owner === owner);
      const inside = members.filter((each) => each.isPublic !== undefined);
      const outside = members.filter((each) => each.isPublic === undefined);
      const isDefined = inside.every(
        ({ name, body }) =>
          body || name === owner || name.startsWith("~") || outside.some((each) => each.name === name),
      );
      const heads = outside
        .filter(({ name }) => !inside.some((each) => each.name === name))
        .map(({ node: head }) =>
          head.text
            .slice(0, (head.all("function_declarator")[0]?.end ?? 0) - head.start)
            .replace(`${owner}::`, ""),
        );
      if (!isDefined || heads.length === 0) return [];
      // With comments, so that the mend costs the student no point for documentation.
      const lines = heads.map(
        (head) => `  // Declared here by the grader, to match its definition.\n  ${head};\n`,
      );
      return insertAt(node.end - 1, `public:\n${lines.join("")}`);
    });
  },
};
