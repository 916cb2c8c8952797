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
    if (!target) yield { mistake: "no search function", message: `There is no function ${name}.` };
    else if (signatureOf(target) !== signature) {
      const message = `The signature is ${signatureOf(target)}, not ${signature}.`;
      yield { mistake: signatureOf(target), message, ...target.place };
    } else if (takesColumnFirst) {
      const message = `${name} uses its first parameter as the column; the row comes first.`;
      yield { mistake: "column first", message, ...target.place };
    }
  },
});
