import { declaredIn } from "#grader/source/declarator";
import { isUnit } from "#grader/source/source";
import { insertAt } from "#grader/source/splice";
import type { Mend } from "../mend.ts";

/** `static` would link too, but would give each file a variable of its own. */
export const definedInHeader: Mend = {
  says: "Let every file share what a header defines.",
  splices(source, { log }) {
    if (isUnit(source.name)) return [];
    const twice = Array.from(log.matchAll(/multiple definition of [`']([^(['\n]+)/g), ([, name]) => name);
    return source.root
      .descendants((node) => /^(compound_statement|field_declaration_list)$/.test(node.type))
      .filter(
        (node) => /^(function_definition|declaration)$/.test(node.type) && !node.text.startsWith("extern"),
      )
      .flatMap((node) => {
        const [found] = declaredIn(node).filter(({ name }) => twice.includes(name.replace(/\s/g, "")));
        if (!found || (found.signature && node.type === "declaration")) return [];
        return insertAt(node.start, found.signature ? "inline " : "__attribute__((weak)) ");
      });
  },
};
