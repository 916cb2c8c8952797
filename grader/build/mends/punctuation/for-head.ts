import { unknownNames } from "../calls.ts";
import type { Mend } from "../mend.ts";
import { retype, type Typo } from "../typos.ts";

export const forHead: Mend = {
  says: "Corrected the head of a for loop: its semicolons, the int of its counter, or Visual Studio's for each.",
  splices(source, broken) {
    if (broken.errors.length === 0) return [];
    const counters = [...unknownNames(source, broken)].map(
      (name) => new RegExp(`for \\( (${name}) = \\d+ ; ${name} [^;]* ; (?:\\+\\+ )?${name}`),
    );
    return retype(source, [
      [/for \( (?:int )?\w+ = [^;,(){}]* (,)(?= \w+ [<>]=? [^;,{}]* [,;] [^;,(){}]* \) [^;])/, ";"],
      [/for \( (?:int )?\w+ = [^;,(){}]* [,;] \w+ [<>]=? [^;,{}]* (,)(?= [^;,(){}]* \) [^;])/, ";"],
      [/for \( [^;{}]* ; [^;{}]* ; [^;(){}]* (;)(?= \))/, ""],
      [/for (each \( [^;(){}]* in)/, (head) => head.replace(/^each\s*/, "").replace(/in$/, ":")],
      ...counters.map((counter): Typo => [counter, (name) => `int ${name}`]),
    ]);
  },
};
