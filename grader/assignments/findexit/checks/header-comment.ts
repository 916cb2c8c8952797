import { lackingItems } from "../../shared/header-comment.ts";
import { ITEM_NAMES } from "../../shared/header-item.ts";
import { check } from "./check.ts";

export const headerComment = check({
  needs: ["handedIn"],
  lists: 10,
  readsSyntax: true,
  *judge({ handedIn }, { headerItems }) {
    for (const source of handedIn.sources) {
      const lacks = lackingItems(source, headerItems).map((item) => ITEM_NAMES[item]);
      const at = { file: source.name, line: 1 };
      if (lacks.length > Math.max(1, headerItems.length * 0.6)) {
        yield {
          mistake: "no identifying comment",
          message: `${source.name} does not start with the identifying comment.`,
          ...at,
        };
      } else if (lacks.length > 0) {
        const message = `The comment at the top of ${source.name} lacks ${new Intl.ListFormat("en").format(lacks)}.`;
        yield { mistake: `lacks ${lacks.join(", ")}`, message, ...at };
      }
    }
  },
});
