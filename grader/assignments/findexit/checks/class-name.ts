import { check } from "./check.ts";

export const className = check({
  needs: ["parts"],
  readsSyntax: true,
  *judge({ parts: { mazeClass } }, { provided }) {
    if (!mazeClass)
      yield {
        kind: "no-class",
        mistake: "no class",
        message: `There is no class named ${provided.className}.`,
      };
    else if (mazeClass.name !== provided.className) {
      const message = `The class is named ${mazeClass.name}, not ${provided.className}.`;
      yield { mistake: `named ${mazeClass.name}`, message, ...mazeClass.place };
    }
  },
});
