import { insertAt, type Splice } from "#grader/source/splice";
import { errorsIn, type Mend } from "../mend.ts";

/** The type is taken from the function's other head, and never made up. */
export const returnType: Mend = {
  says: "Gave a function the return type of its declaration, or took one off a constructor.",
  splices: (source, broken) =>
    source.functions.flatMap(({ name, owner, node }): Splice[] => {
      const errors = errorsIn(source, broken).filter(
        ({ line }) => line === node.line || line === node.field("declarator")?.line,
      );
      const [type, declarator] = [node.field("type"), node.field("declarator")];
      if (
        type &&
        declarator &&
        errors.some(({ message }) => /^return type specification for (con|de)structor/.test(message))
      )
        return [{ start: type.start, end: declarator.start, text: "" }];
      if (type || !errors.some(({ message }) => message.includes(`declaration of '${name}' with no type`)))
        return [];
      const heads = broken.sources
        .flatMap(({ functions }) => functions)
        .filter((other) => other.name === name && other.owner === owner && other.node.field("type"))
        .map(({ node: other }) =>
          other.text.slice(0, (other.all("function_declarator")[0]?.start ?? 0) - other.start),
        );
      const [head, another] = new Set(name === "main" ? ["int "] : heads);
      return head && !another ? [insertAt(node.start, head.replace(/\b(static|virtual|friend) /g, ""))] : [];
    }),
};
