/** The start of a text that may be of any length, for evidence. */
export function excerpt(text: string, length = 12_000): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** A short text of the student's, for the middle of a sentence. */
export function quoted(text: string): string {
  return JSON.stringify(excerpt(text, 40));
}
