import { readFileSync } from "node:fs";
import wordListPath from "word-list";

/** Words of the trade that the dictionary lacks. */
const JARGON =
  /^(cout|cerr|endl|bool|const|enum|struct|param|params|func|init|proj|ctor|ascii|getline|[io]f?stream|[if]o?stream|todo|stdin|stdout|nullptr|makefile|[nesw]+)$/;

let dictionary: string | undefined;

/** The words in these texts, without names from the code. */
export function proseWords(texts: string[], names: string[]): string[] {
  const words = new Set(
    texts.flatMap((text) => text.match(/(?<![\w'’\\./])[A-Z]?[a-z]{4,}(?![\w'’(]|\.\w)/g) ?? []),
  );
  const declared = new Set(names.map((name) => name.toLowerCase()));
  return [...new Set([...words].map((word) => word.toLowerCase()))].filter(
    (word) => !declared.has(word) && !JARGON.test(word),
  );
}

export function isEnglish(word: string): boolean {
  dictionary ??= `\n${readFileSync(wordListPath, "utf8")}\n`;
  return dictionary.includes(`\n${word}\n`);
}
