import { errorsIn, type Mend, replace } from "../mend.ts";
import { tokensOf } from "../tokens.ts";

/** Only Visual Studio's `std::exception` takes a message. */
export const exceptionMessage: Mend = {
  says: "Threw runtime_error in place of an exception with a message.",
  splices(source, broken) {
    const lines = errorsIn(source, broken, /call to 'std::exception::exception\(/).map(({ line }) => line);
    return tokensOf(source)
      .filter(
        ({ text, line }, index, tokens) =>
          text === "exception" && lines.includes(line) && tokens[index + 1]?.text === "(",
      )
      .map((token) => replace(token, "runtime_error"));
  },
};
