/** Says whether a macro can be defined where the code is built. */
export type MayBeDefined = (name: string) => boolean;

const OTHER_SYSTEMS = /^(_WIN(32|64)|_MSC_VER|_DEBUG|__APPLE__|__CYGWIN__|__MINGW32__)$/;

/** A name that no file and no flag defines is off, unless it may be the compiler's or a library's. */
export function macrosIn(texts: string[], flags: string[]): MayBeDefined {
  const own = texts.flatMap((text) => Array.from(text.matchAll(/#\s*define\s+(\w+)/g), ([, name]) => name));
  const names = new Set([...own, ...flags.map((flag) => /^(?:-D)?(\w+)/.exec(flag)?.[1])]);
  return (name) => names.has(name) || (name.startsWith("_") && !OTHER_SYSTEMS.test(name));
}

/** Hides from the parser what g++ does not see either. Every offset and line number stays the same. */
export function liveText(text: string, mayBeDefined: MayBeDefined): string {
  const plain = text
    .replace(/^\xef\xbb\xbf/, "   ")
    .replace(/\r\n/g, " \n")
    .replace(/\r/g, "\n");
  // The grammar rejects blanks after an #include or a backslash, so they move to the next line.
  return withoutDeadBranches(plain, mayBeDefined).replace(/(?<=[>"\\])([ \t]+)\n/g, "\n$1");
}

/** Blanks the branches that are known to be off. They need not be C++, so this goes by directives. */
function withoutDeadBranches(text: string, mayBeDefined: MayBeDefined): string {
  const open: { constant: boolean; dead: boolean }[] = [];
  let deadBlocks = 0;
  const lines = text.split("\n").map((line) => {
    const [, directive = "", rest = ""] = /^\s*#\s*(\w+)(.*)/.exec(line) ?? [];
    const block = open.at(-1);
    let hidden = deadBlocks > 0;
    if (["if", "ifdef", "ifndef"].includes(directive)) {
      const value = knownValue(`${directive}${rest}`.replace(/\s*(\/[/*].*)?$/, ""), mayBeDefined);
      const dead = value === false;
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

function knownValue(condition: string, mayBeDefined: MayBeDefined): boolean | undefined {
  if (/^if\s+(1|true)$/.test(condition)) return true;
  if (/^if\s+(0|false)$/.test(condition)) return false;
  const name = /^(?:ifdef\s+|if\s+defined[\s(]+|if\s+)([A-Z_]\w*)[\s)]*$/.exec(condition)?.[1];
  return name && !mayBeDefined(name) ? false : undefined;
}
