import { typos } from "../typos.ts";

/** Only around a name, a number or a step from one, where the bracket could end nowhere else. */
export const bracket = typos("Paired up a square bracket, or the brace of a list.", [
  [/\[ \w+(?: [-+] \w+)?()(?= (?:[;=)]|[=!]=|<<|>>|&&|\|\|)(?:[^[\]\n]|\[[^[\]\n]*\])*\n)/, "]"],
  [/\[ \w+(?: [-+] \w+)?()(?= \[[^[\]\n]*\](?:[^[\]\n]|\[[^[\]\n]*\])*\n)/, "]"],
  [/\] = \{(?: [^;{}\s]+)+()(?= ;)/, "}"],
]);
