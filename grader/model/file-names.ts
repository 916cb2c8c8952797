const UNIT = /\.(cpp|cc|cxx|c\+\+|cp|c)$/i;
const HEADER = /\.(h|hh|hpp|hxx|h\+\+|inl|ipp|tpp)$/i;
const ARCHIVE = /\.(zip|zipx|7z|rar|tgz|tbz2?|txz|tar|(tar[^.]*\.)?(gz|bz2|xz|zst))$/i;

/** What Canvas adds to a repeated upload. */
export const CANVAS_SUFFIX = /-(\d\d?|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.[^.]+)?$)/i;
const BROWSER_SUFFIX = /[ _+]?\(\d+\)(?=(\.[^.]+)?$)/;
const COPY_MARK = /( - copy| copy( \d+)?| \((another )?copy( \d+)?\))(?=(\.[^.]+)?$)|^copy of /i;
const ADDED_TXT = /(?<=\.(cpp|cc|cxx|h|hh|hpp|hxx)|^makefile)\.txt$/i;

/** The name that the student gave a file, before a course site, browser or file manager changed it. */
export function originalName(name: string): string {
  let current = safeName(name);
  for (let previous = ""; current !== previous; ) {
    previous = current;
    for (const mark of [BROWSER_SUFFIX, COPY_MARK, CANVAS_SUFFIX, ADDED_TXT]) {
      const shorter = current.replace(mark, "");
      if (/^[^.]/.test(shorter)) current = shorter;
    }
  }
  return current;
}

/** Fit to be a file's name, a compiler's argument and the text of an #include. */
export function safeName(name: string): string {
  const clean = name.normalize("NFC").trim();
  const characters = [...clean.replace(/["'`\\/\p{Cc}\p{Cs}\p{Bidi_Control}]|^[-@]/gu, "_").slice(-240)];
  while (Buffer.byteLength(characters.join("")) > 200) characters.shift();
  return characters.join("").replace(/^[-@]/, "_");
}

export function isCpp(name: string): boolean {
  return UNIT.test(name) || HEADER.test(name);
}

export function isHeader(name: string): boolean {
  return HEADER.test(name);
}

export function isArchive(name: string): boolean {
  return ARCHIVE.test(name);
}

export function isMakefile(name: string): boolean {
  return /^(gnu)?makefile$/i.test(name);
}

export function archiveStem(name: string): string {
  return name.replace(ARCHIVE, "") || name;
}

/** In lower case, without the extension. */
export function stemOf(name: string): string {
  return name.replace(/\.[^.]*$/, "").toLowerCase();
}

export function baseName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

/** Orders text the same way on every host, whatever its locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
