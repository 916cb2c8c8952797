import { errorsIn, type Mend, replace } from "../mend.ts";
import { tokensOf } from "../tokens.ts";
import { retype } from "../typos.ts";

const COMPARED = /^no match for 'operator[=!]=' \(operand types are 'std::(basic_)?[io]?f?stream/;
const CONVERTED = /^cannot convert 'std::(basic_)?[io]?f?stream.* to 'bool'/;

/** Before C++11, a stream could be compared with NULL, or stored in a bool. */
export const streamComparison: Mend = {
  says: "Tested a stream as C++11 asks.",
  splices(source, broken) {
    const lines = errorsIn(source, broken, COMPARED).map(({ line }) => line);
    const compared = tokensOf(source).flatMap((stream, index, tokens) => {
      const [operator, value] = [tokens[index + 1]?.text ?? "", tokens[index + 2]];
      if (!lines.includes(stream.line) || !/^\w+$/.test(stream.text) || !/^[=!]=$/.test(operator)) return [];
      if (!value || !/^(NULL|nullptr|0|false|true)$/.test(value.text)) return [];
      const asksIfGood = (operator === "==") === (value.text === "true");
      return replace(stream, `${stream.text}${asksIfGood ? ".fail() == false" : ".fail()"}`, value);
    });
    const converted = errorsIn(source, broken, CONVERTED).map(({ line }) => line);
    return [
      ...compared,
      ...retype(source, [[/(?:return|bool \w+ =) ([^;]*) ;/, (value) => `bool(${value})`]], converted),
    ];
  },
};
