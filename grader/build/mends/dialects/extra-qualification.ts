import { errorsIn, type Mend, replace } from "../mend.ts";
import { tokensOf } from "../tokens.ts";

export const extraQualification: Mend = {
  says: "Took the class's name off members that are declared inside it.",
  splices(source, broken) {
    const tokens = tokensOf(source);
    return errorsIn(source, broken).flatMap(({ message, line }) => {
      const [, owner, member] =
        /^extra qualification '(?:.*::)?(\w+)::' on member '(~|\w+)/.exec(message) ?? [];
      // The error is at the start of the declaration, which may be the line before the name.
      const index = tokens.findIndex(
        (token, at) =>
          token.line >= line &&
          token.text === owner &&
          tokens[at + 1]?.text === "::" &&
          tokens[at + 2]?.text === member,
      );
      const name = tokens[index];
      return name ? replace(name, "", tokens[index + 1]) : [];
    });
  },
};
