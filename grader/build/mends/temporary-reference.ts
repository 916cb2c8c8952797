import { insertAt } from "../../source/splice.ts";
import { errorsIn, type Mend } from "./mend.ts";
import { pairsOf, tokensOf } from "./tokens.ts";

/** Visual Studio lets `Maze(ifstream("maze.txt"))` pass a temporary object as a plain reference. */
export const temporaryReference: Mend = {
  says: "Cast a temporary object to the reference that it is passed as.",
  splices(source, broken) {
    const tokens = tokensOf(source);
    const { partners } = pairsOf(tokens, "()");
    return errorsIn(source, broken).flatMap(({ message, line }) => {
      const type = /^cannot bind non-const lvalue reference of type '([\w:]+)&'.* to an rvalue/.exec(
        message,
      )?.[1];
      const name = type?.split("::").at(-1);
      const index = tokens.findLastIndex(
        (token, at) => token.line === line && token.text === name && tokens[at + 1]?.text === "(",
      );
      const first = tokens[tokens[index - 1]?.text === "::" ? index - 2 : index];
      const last = tokens[partners.get(index + 1) ?? -1];
      if (!first || !last) return [];
      return [
        insertAt(first.start, `const_cast<${type}&>(static_cast<const ${type}&>(`),
        insertAt(last.end, "))"),
      ];
    });
  },
};
