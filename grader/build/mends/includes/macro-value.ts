import type { Mend } from "../mend.ts";

const AS_A_VARIABLE =
  /^([ \t]*#[ \t]*define[ \t]+\w+)(?:[ \t]*=[ \t]*|[ \t]+)(-?\w+|'.'|"[^"\r\n]*")[ \t]*;?(?=[ \t]*(\/[/*].*)?$)/gm;

export const macroValue: Mend = {
  says: "Took the = or the semicolon out of a #define.",
  splices: ({ text }, { errors }) =>
    [...text.matchAll(AS_A_VARIABLE)]
      .filter(([whole]) => errors.length > 0 && /define\s+\w+\s*=|;$/.test(whole))
      .map(({ 0: whole, 1: head, 2: value, index }) => ({
        start: index,
        end: index + whole.length,
        text: `${head} ${value}`,
      })),
};
