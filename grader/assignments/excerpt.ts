/** The start of a text that may be of any length, for evidence. */
export function excerpt(text: string, length = 12_000): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** Output as a terminal would show it, without colours and cursor moves. */
export function withoutEscapes(output: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: ESC starts what is removed
  return output.replace(/\x1b\[[\d;?]*[A-Za-z]|[\r\0]/g, "");
}

/** A short text of the student's, for the middle of a sentence. */
export function quoted(text: string): string {
  return JSON.stringify(excerpt(text, 40));
}
