import type { Syntax } from "#grader/source/syntax";
import { namedLike } from "../../shared/parts.ts";
import { signatureOf } from "../parts/provided-header.ts";
import { check } from "./check.ts";

export const findExitSignature = check({
  // Which parameter is the row comes from running the search, since its name proves nothing.
  needs: ["parts", "takesColumnFirst"],
  readsSyntax: true,
  *judge({ parts, takesColumnFirst }, { provided }) {
    const { name, signature } = provided.findExit;
    const target =
      parts.findExit ?? parts.sources.flatMap((source) => source.functions).find(namedLike(name));
    if (!target)
      yield {
        kind: "no-search-function",
        mistake: "no search function",
        message: `There is no function ${name}.`,
      };
    else if (signatureOf(target) !== signature) {
      const message = `The signature is ${signatureOf(target)}, not ${signature}.`;
      yield { mistake: signatureOf(target), message, ...target.place };
    } else if (takesColumnFirst) {
      const message = `${name} uses its first parameter as the column; the row comes first.`;
      yield { mistake: "column first", message, ...target.place };
    }
    for (const added of provided.added) {
      const forms = parts.graph.definitions.filter(
        (each) => each.owner === parts.mazeClass?.name && namedLike(added.name)(each),
      );
      const defined = forms.find((each) => signatureOf(each) === added.signature);
      if (defined && !isEmpty(defined.body)) continue;
      const what = defined
        ? "its body is still empty"
        : forms[0]
          ? `yours is ${signatureOf(forms[0])}`
          : "it is never defined";
      yield {
        mistake: `lacks ${added.name}`,
        message: `The provided header declares ${added.signature}, but ${what}.`,
        ...(defined ?? forms[0] ?? parts.mazeClass)?.place,
      };
    }
  },
});

/** As the starter has it. */
function isEmpty({ parts }: Syntax): boolean {
  return parts.every(({ text }) => /^return\s*(\{\s*\})?\s*;$/.test(text));
}
