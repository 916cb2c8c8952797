import { diffChars } from "diff";

/** The name that a word is a slip of the keys for: at most a third of their letters differ. */
export function suggestion(word: string, names: string[]): string | undefined {
  const differing = (name: string): number =>
    diffChars(word.toLowerCase().slice(0, 40), name).reduce(
      (sum, part) => sum + (part.added || part.removed ? part.count : 0),
      0,
    );
  return names
    .filter((name) => differing(name) <= (word.length + name.length) / 3)
    .sort((a, b) => differing(a) - differing(b))[0];
}
