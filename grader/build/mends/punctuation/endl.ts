import { typos } from "../typos.ts";

/** Print makes the letter l look like 1 or I. */
export const endl = typos(
  "Spelt endl with the letter l.",
  [[/(?:<<|std ::) (end[1I])(?= (?:;|<<))/, "endl"]],
  /\bend[1I]\b.*(not declared|not a member)/,
);
