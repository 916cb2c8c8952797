import { errorsIn, type Mend } from "../mend.ts";
import { offsetOf } from "../tokens.ts";

export const wrappedString: Mend = {
  says: "Joined a string that had wrapped onto the next line.",
  splices(source, broken) {
    const open = errorsIn(source, broken, /^missing terminating "/).map(({ line }) => line);
    return [...new Set(open)].flatMap((line) => {
      const [from, next] = [offsetOf(source, line), offsetOf(source, line + 1)];
      const head = source.text.slice(from, next).trimEnd();
      if (!open.includes(line + 1) || head.endsWith(";")) return [];
      return { start: from + head.length, end: next + source.text.slice(next).search(/\S/), text: " " };
    });
  },
};
