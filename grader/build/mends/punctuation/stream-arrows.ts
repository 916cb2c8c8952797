import { typos } from "../typos.ts";

const turned =
  (from: RegExp, to: string) =>
  (statement: string): string =>
    statement.replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\([^()]*\)|[<>]+|->/g, (piece) =>
      from.test(piece) ? to : piece,
    );

/** A stream goes one way only, and what stands side by side in its chain can only be printed in turn. */
export const streamArrows = typos(
  "Corrected the << or >> of a stream.",
  [
    [
      /(?:cout|cerr) ((?:>>|<) [^;]*|<< [^;()]* (?:>>|<) (?:std :: )?(?:endl|"\S*")[^;]*)/,
      turned(/^(>>|<)$/, "<<"),
    ],
    [/(?:cin|[iI]n|\w*[fF]ile\w*) (<< [^;"]*)(?= ;)/, turned(/^<<$/, ">>")],
    [/(?:cout|cerr)()(?=[^\S\n](?:"\S*"|'\S+'|\w+))/, " <<"],
    [/<< (?:"\S*"|'\S+'|[\w\s.[\]]*?[\w\]])()(?= (?:std :: )?endl)/, " <<"],
    [/<< "\S*"()(?=[^\S\n](?!endl|std :: endl)[a-zA-Z]\w*)/, " <<"],
    [/<< [a-zA-Z][\w\s.[\]]*?(?<!\s)()(?=[^\S\n]"\S*")/, " <<"],
    [/(; <<)/, (wrong) => wrong.slice(1)],
    [/(<<)(?= ;)/, ""],
  ],
  /^expected|^no match for|^invalid operands/,
);
