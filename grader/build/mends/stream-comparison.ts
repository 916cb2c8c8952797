import { errorsIn, type Mend, replace } from "./mend.ts";
import { tokensOf } from "./tokens.ts";

const COMPARED = /^no match for 'operator[=!]=' \(operand types are 'std::(basic_)?[io]?f?stream/;

/** Before C++11, a stream could be compared with NULL. */
export const streamComparison: Mend = {
  says: "Tested a stream without comparing it to NULL or false.",
  splices(source, broken) {
    const lines = errorsIn(source, broken, COMPARED).map(({ line }) => line);
    return tokensOf(source).flatMap((stream, index, tokens) => {
      const [operator, value] = [tokens[index + 1]?.text ?? "", tokens[index + 2]];
      if (!lines.includes(stream.line) || !/^\w+$/.test(stream.text) || !/^[=!]=$/.test(operator)) return [];
      if (!value || !/^(NULL|nullptr|0|false|true)$/.test(value.text)) return [];
      const asksIfGood = (operator === "==") === (value.text === "true");
      return replace(stream, `${stream.text}${asksIfGood ? ".fail() == false" : ".fail()"}`, value);
    });
  },
};
