const UNPRINTABLE = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\p{Noncharacter_Code_Point}]/gu;

/** A student's text, made safe for a terminal or a CI log. Line breaks and tabs stay. */
export function plainText(text: string): string {
  return (
    visibleText(text)
      // GitHub's runner trims a line before it looks for a command.
      .replace(/^([^\S\n]*):(?=:)/gm, "$1:\\")
      .replace(/##(?=(?:vso)?\[)/g, "##\\")
  );
}

/** `plainText` for a place where a line break would do harm, such as a name in a list. */
export function plainLine(text: string): string {
  return plainText(text.replace(/\r?\n|\t/g, " "));
}

/** Spells out control characters and bidi overrides, such as `\x1b`. What is left is legal in XML. */
export function visibleText(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(UNPRINTABLE, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u{${code.toString(16)}}`;
  });
}

/** Text for a CSV cell, which a spreadsheet will not run as a formula. */
export function spreadsheetText(text: string): string {
  const visible = visibleText(text);
  return /^\s*[=+\-@＝＋－＠]|^[\t\n]/.test(visible) ? `'${visible}` : visible;
}
