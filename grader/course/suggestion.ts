import distance from "damerau-levenshtein";

/** The name that a word is the start of, or a slip of the keys for. */
export function suggestion(word: string, names: string[]): string | undefined {
  const typed = word.toLowerCase().slice(0, 40);
  // Two slips turn one word into another, as `import` into `export`, unless both start alike.
  const allowed = (name: string): number => (name.length > 4 && name[0] === typed[0] ? 2 : 1);
  return names
    .map((name) => ({ name, slips: distance(typed, name).steps }))
    .filter(({ name, slips }) => slips <= allowed(name) || (typed.length > 2 && name.startsWith(typed)))
    .sort((a, b) => a.slips - b.slips)[0]?.name;
}
