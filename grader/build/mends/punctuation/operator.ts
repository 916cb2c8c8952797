import { typos } from "../typos.ts";

const joined = (wrong: string): string => wrong.replace(/\s/g, "");

export const operator = typos("Wrote an operator as C++ spells it.", [
  [/(?<!operator )([=!<] =|& &|\| \||< <|: :)/, joined],
  [/(- >)(?= [a-zA-Z_])/, joined],
  [/\S+ (> =)(?= \S+ (?:\)|&&|\|\|))/, joined],
  [/(?<!operator )(= <)/, "<="],
  [/(?<!operator )(= >)/, ">="],
  [/[^\s=]+ (== =)/, "=="],
  [/(!= =)/, "!="],
  [/[^\s<]+ (<< <<?)(?= [^<])/, "<<"],
  [/(,)(?= \))/, ""],
]);
