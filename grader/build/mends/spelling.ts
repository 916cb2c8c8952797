import type { Splice } from "#grader/source/splice";
import { errorsIn, type Mend, unknownNames, type Way } from "./mend.ts";
import { retype, type Typo, typos } from "./typos.ts";

const joined = (wrong: string): string => wrong.replace(/\s/g, "");

/** No program holds these. */
const punctuation = typos([
  [/(?<!operator )([=!<] =|& &|\| \||< <|: :)/, joined],
  [/(- >)(?= [a-zA-Z_])/, joined],
  [/\S+ (> =)(?= \S+ (?:\)|&&|\|\|))/, joined],
  [/(?<!operator )(= <)/, "<="],
  [/(?<!operator )(= >)/, ">="],
  [/[^\s=]+ (== =)/, "=="],
  [/[^\s<]+ (<< <<?)(?= [^<])/, "<<"],
  [/(using std|using name space std|use namespace std|(?<!\w )namespace std)(?= ;)/, "using namespace std"],
  [/(?:case \S+|[;{}] default) (;)/, ":"],
  [/case (?:\w+|'\S+')()(?= (?:\w+|\{))/, ":"],
  [/(?<!namespace |using )(?:std|ios) (; ;|: ;|; :|:: :|[:;.])(?= \w+)/, "::"],
  // The heads of a member's definition and of a constructor's.
  [/(?:void|bool|int|char|string) [A-Z]\w* (; ;|:: :|[:.])(?= \w+ \([^;{}]*\)(?: const)? \{)/, "::"],
  [/[A-Z]\w* (:)(?= \w+ \( (?:std|const|\w*stream|string|int) )/, "::"],
  // Only after a name, a number or a step from one, where the bracket could end nowhere else.
  [
    /\[ \w+(?: [-+] \w+)?()(?= (?:[;=)]|[=!]=|<<|>>|&&|\|\||\[[^[\]\n]*\])(?:[^[\]\n]|\[[^[\]\n]*\])*\n)/,
    "]",
  ],
  [/\] = \{(?: [^;{}\s]+)+()(?= ;)/, "}"],
]);

/** In C, these are names like any other. */
const accessLabels: Way = (source, broken) =>
  broken.language === "c"
    ? []
    : typos([
        [/(?:public|private|protected) (;|::)/, ":"],
        [/[;{}] (?:public|private|protected)()(?= [^:;]\S* [^=])/, ":"],
      ])(source, broken);

const forHead: Way = (source, broken) => {
  const counters = [...unknownNames(source, broken)].map(
    (name): Typo => [
      new RegExp(`for \\( (${name}) = \\d+ ; ${name} [^;]* ; (?:\\+\\+ )?${name}`),
      `int ${name}`,
    ],
  );
  return typos([
    [/for \( (?:int )?\w+ = [^;,(){}]* (,)(?= \w+ [<>]=? [^;,{}]* [,;] [^;,(){}]* \) [^;])/, ";"],
    [/for \( (?:int )?\w+ = [^;,(){}]* [,;] \w+ [<>]=? [^;,{}]* (,)(?= [^;,(){}]* \) [^;])/, ";"],
    [/for \( [^;{}]* ; [^;{}]* ; [^;(){}]* (;)(?= \))/, ""],
    ...counters,
  ])(source, broken);
};

const POINTER =
  /^request for member '(\w+)' in .*which is of pointer type|is a pointer; did you mean to use '->'/;
const OBJECT = /^base operand of '->' has non-pointer type|^invalid type argument of '->' \(have 'struct/;
const UNCALLED =
  /^invalid use of non-static member function '.*::(\w+)\(\)|^(?:cannot convert|invalid use of member function) '.*::(\w+)(?:' from type '.*::\)|\(\))/;

/** The compiler knows which of the two is meant, and a function without parameters can only be called one way. */
const memberAccess: Way = (source, broken) =>
  errorsIn(source, broken).flatMap(({ message, line }): Splice[] => {
    const [isPointer, member = "\\w+"] = POINTER.exec(message) ?? [];
    if (isPointer) return retype(source, [[new RegExp(`(\\.) ${member}`), "->"]], [line]);
    if (OBJECT.test(message)) return retype(source, [[/(?<!this )(->)/, "."]], [line]);
    const name = UNCALLED.exec(message)?.slice(1).join("");
    return name ? retype(source, [[new RegExp(`${name}()(?! \\()`), "()"]], [line]) : [];
  });

const turned =
  (from: RegExp, to: string) =>
  (statement: string): string =>
    statement.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\([^()]*\)|[<>]+|->/g, (piece) =>
      from.test(piece) ? to : piece,
    );

const input = typos(
  [[/\w+ (<< [^;"]*)(?= ;)/, turned(/^<<$/, ">>")]],
  /^no match for 'operator<<'.* are 'std::(basic_)?if?stream/,
);

/** What stands side by side in a chain of output can only be printed in turn. */
const output = typos(
  [
    [
      /(?:cout|cerr) ((?:>>|<) [^;]*|<< [^;()]* (?:>>|<) (?:std :: )?(?:endl|"\S*")[^;]*)/,
      turned(/^(>>|<)$/, "<<"),
    ],
    [/(?:cout|cerr)()(?=[^\S\n](?:"\S*"|'\S+'|\w+))/, " <<"],
    [/<< (?:"\S*"|'\S+'|[\w\s.[\]]*?[\w\]])()(?= (?:std :: )?endl)/, " <<"],
    [/<< "\S*"()(?=[^\S\n](?!endl|std :: endl)[a-zA-Z]\w*)/, " <<"],
    [/<< [a-zA-Z][\w\s.[\]]*?(?<!\s)()(?=[^\S\n]"\S*")/, " <<"],
    [/(; <<)/, (wrong) => wrong.slice(1)],
  ],
  /^expected|^no match for|^invalid operands/,
);

/** A digit or a capital is easily read for the letter l. */
const endl = typos(
  [[/(?:<<|std ::) (end[1I])(?= (?:;|<<))/, "endl"]],
  /\bend[1I]\b.*(not declared|not a member)/,
);

export const spelling: Mend = {
  says: "Corrected a mistyped operator, colon, bracket or head of a for loop.",
  ways: [punctuation, accessLabels, forHead],
};

export const operators: Mend = {
  says: "Corrected a dot, an arrow, the () of a call, or the <<, >> or endl of a stream.",
  ways: [memberAccess, input, output, endl],
};
