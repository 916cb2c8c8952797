import type { Result } from "#grader/model/results";
import type { SourceFile } from "#grader/model/submission";
import type { ShownSource } from "#reports/html/source/shown-files";
import { type ClassNames, decoded, ownNamesOf } from "./class-names.ts";
import { HIDDEN, NameHider } from "./hide-names.ts";
import { NeutralFiles } from "./neutral-files.ts";
import { stretchesOf } from "./stretches.ts";

const GUARD = /^[ \t]*#[ \t]*ifndef[ \t]+(\w+)\s+#[ \t]*define[ \t]+\1\b/m;
/** The rest of a line that says who wrote something. */
const SIGNED =
  /(?<=\bauthors?\b|\b(?:created|written|submitted|signed|made) by\b|^\W{0,9}(?:(?:student )?(?:name|id)s?|student|partner|by) ?:).+/gim;
const STUDENT_NUMBER = /\b[a-z]?\d{7,}\b/gi;
/** Stands for a line of a header comment, while the rest is searched. */
const FOLDED = "\0";

/** Leaves out what marking can do without in one student's work, and hides the class's names in the rest. */
export class Mask {
  private readonly hider: NameHider;
  private readonly files: NeutralFiles;
  /** A grade is made again after each decision, with the same evidence. */
  private readonly texts = new Map<string, string>();

  constructor(grade: Result, names: ClassNames) {
    this.hider = new NameHider(names, ownNamesOf({ ...grade, sources: grade.chosen ?? grade.sources }));
    this.files = new NeutralFiles(grade, names);
  }

  path(path: string): string {
    return this.files.nameOf(path);
  }

  /** A message, a log or a program's output. */
  text(text: string): string {
    const shown = this.texts.get(text) ?? this.hider.hide(this.files.renameIn(text), true);
    this.texts.set(text, shown);
    return shown;
  }

  /** What a student wrote: a write-up, a comment or a string. */
  document(text: string): string {
    return this.text(
      text.replace(SIGNED, (rest) => this.hider.hideRare(rest)).replace(STUDENT_NUMBER, HIDDEN),
    );
  }

  /** Every line keeps its number. The text is made when it is first read, which the class page never does. */
  source(file: SourceFile): ShownSource {
    let made: Pick<ShownSource, "text" | "folded"> | undefined;
    const read = (): NonNullable<typeof made> => {
      made ??= this.code(decoded(file), name);
      return made;
    };
    const name = this.path(file.name);
    return {
      name,
      path: name,
      get text() {
        return read().text;
      },
      get folded() {
        return read().folded;
      },
    };
  }

  private code(source: string, name: string): Pick<ShownSource, "text" | "folded"> {
    const stretches = stretchesOf(source).map(({ text, kind }) =>
      kind === "header"
        ? text.replace(/^.*$/gm, FOLDED)
        : kind === "prose"
          ? this.document(text)
          : this.hider.hide(text, false),
    );
    const text = stretches.join("");
    const guard = GUARD.exec(source)?.[1] ?? "";
    const written = this.hider.hide(guard, false);
    const isOfFile = (word: string): boolean =>
      `${name}.hpp.included`.toLowerCase().split(".").includes(word.toLowerCase());
    const neutral = guard.replace(/[^_]+/g, (word) => (isOfFile(word) ? word : HIDDEN));
    const lines = (guard ? text.replace(new RegExp(`(?<!\\w)${written}(?!\\w)`, "g"), neutral) : text).split(
      "\n",
    );
    const isHeader = lines.map((line) => line.trim() === FOLDED);
    const isFolded = (index: number): boolean => !!isHeader[index] && !!isHeader[index - 1];
    return {
      text: lines
        .map((line, index) =>
          isHeader[index] && !isFolded(index)
            ? "// A header comment, not shown."
            : line.replaceAll(FOLDED, ""),
        )
        .join("\n"),
      folded: lines.flatMap((_, index) => (isFolded(index) ? index + 1 : [])),
    };
  }
}
