import { insertAt } from "#grader/source/splice";
import { unknownNames } from "../calls.ts";
import type { Mend } from "../mend.ts";
import { lineEnd } from "../tokens.ts";

export const lateFunction: Mend = {
  says: "Declared a function that is called above its definition.",
  splices(source, broken) {
    const unknown = unknownNames(source, broken);
    return source.functions.flatMap(({ name, owner, node, body }) => {
      if (!body || owner || !unknown.has(name)) return [];
      const caller = source.functions.find((each) =>
        each.body?.all("identifier").some(({ text }) => text === name),
      );
      if (!caller || caller.node.start >= node.start) return [];
      const before = caller.node.parent?.parts.findLast(({ end }) => end <= caller.node.start);
      const head = source.root.text.slice(node.start, body.start).trim();
      // With a comment, so that the mend costs the student no point for documentation.
      const text = `\n// Declared here by the grader, so that the code below can call it.\n${head};\n`;
      return before ? insertAt(lineEnd(source, before.end - 1), text) : [];
    });
  },
};
