import { typos } from "../typos.ts";

/** `\U` and `\x` start escapes. */
export const backslashes = typos(
  "Doubled the backslashes of a Windows path.",
  [[/("\w__\S+")/, (path) => path.replace(/\\+/g, "\\\\")]],
  /universal character|\\x used with no/,
);
