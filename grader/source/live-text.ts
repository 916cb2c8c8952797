/** Hides from the parser what g++ does not see either. Every offset and line number stays the same. */
export function liveText(text: string): string {
  const plain = text
    .replace(/^\xef\xbb\xbf/, "   ")
    .replace(/\r\n/g, " \n")
    .replace(/\r/g, "\n");
  // The grammar rejects blanks after an #include or a backslash, so they move to the next line.
  return withoutDeadBranches(plain).replace(/(?<=[>"\\])([ \t]+)\n/g, "\n$1");
}

/** Blanks `#if 0` blocks and the `#else` of `#if 1`. They need not be C++, so this goes by directives. */
function withoutDeadBranches(text: string): string {
  const open: { constant: boolean; dead: boolean }[] = [];
  let deadBlocks = 0;
  const lines = text.split("\n").map((line) => {
    const [, directive = "", rest = ""] = /^\s*#\s*(\w+)(.*)/.exec(line) ?? [];
    const block = open.at(-1);
    let hidden = deadBlocks > 0;
    if (["if", "ifdef", "ifndef"].includes(directive)) {
      const value = directive === "if" ? /^\s*(0|1|false|true)\s*(?:\/[/*]|$)/.exec(rest)?.[1] : undefined;
      const dead = value === "0" || value === "false";
      open.push({ constant: value !== undefined, dead });
      deadBlocks += Number(dead);
      hidden ||= value !== undefined;
    } else if (block && ["else", "elif", "endif"].includes(directive)) {
      hidden ||= block.constant;
      deadBlocks -= Number(block.dead);
      block.dead = directive !== "endif" && block.constant && !block.dead;
      deadBlocks += Number(block.dead);
      if (directive === "endif") open.pop();
    }
    return hidden ? " ".repeat(line.length) : line;
  });
  return lines.join("\n");
}
