import { declaredIn } from "#grader/source/declarator";
import { insertAt, type Splice } from "#grader/source/splice";
import type { Mend } from "../mend.ts";

export const arrayBound: Mend = {
  says: "Gave a member array a bound that the compiler knows: a static constant, or the length of its list.",
  splices: (source, { log }) =>
    source.root.all("field_declaration").flatMap((node): Splice[] => {
      const [member] = declaredIn(node);
      const value = node.field("default_value");
      if (!member || !value) return [];
      if (
        member.type.isConst &&
        new RegExp(`non-static data member '\\w+::${member.name.replace(/\W/g, "")}'`).test(log)
      )
        return [insertAt(node.start, "static ")];
      const open = node.all("array_declarator").find((each) => !each.field("size"));
      const isRefused =
        /flexible array member|array bound cannot be deduced|too many initializers for '.*\[0\]/.test(log);
      return open && isRefused && value.type === "initializer_list"
        ? [insertAt(open.end - 1, String(value.parts.length))]
        : [];
    }),
};
