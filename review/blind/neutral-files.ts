import { fold } from "#grader/model/names";
import type { Result } from "#grader/model/results";
import { WRITE_UP } from "../other-file.ts";
import type { ClassNames } from "./class-names.ts";

const EXTENSION =
  /\.(c|cc|cpp|cxx|h|hh|hpp|hxx|o|exe|txt|md|pdf|docx?|odt|rtf|pages|html?|png|jpe?g|gif|webp|heic|svg|zip|7z|rar|tar|t?gz)$/i;
/** The folders before a file's name, or a home folder. */
const FOLDERS =
  /(?<![^\s"'`(‘“=])(?:[^\s"'`()<>=/\\]{0,99}[/\\]{1,2}){1,30}(?=[\p{L}\p{N}_-]+\.\p{L}{1,4}\b(?!\())|(?<=[/\\](?:users|home)[/\\]{1,2})[^/\\"\n]{1,99}/giu;

/** Gives one student's files names that say nothing of who they are, and takes off their folders. */
export class NeutralFiles {
  /** By base name. */
  private readonly names = new Map<string, string>();
  private readonly mentions: RegExp;

  constructor(
    { sources, chosen = [], repair, problem, otherFiles = [], leftOut = [], ignored }: Result,
    private readonly ofClass: ClassNames,
  ) {
    const candidates = problem?.candidates?.flatMap((each) => each.sources) ?? [];
    const graded = [...sources, ...chosen, ...(repair?.sources ?? []), ...candidates];
    for (const { name, path } of graded) this.names.set(baseOf(path), this.nameOf(name));
    const paths = [...graded, ...otherFiles, ...leftOut, ...ignored].map(({ path }) => path);
    for (const path of paths) this.nameOf(path);
    // A name with no extension may be any word.
    const known = [...paths, ...this.names.keys()].filter((each) => /.[./]./.test(each));
    const patterns = known
      .sort((a, b) => b.length - a.length)
      .map((each) => each.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
    this.mentions = new RegExp(`(?<![\\w.-])(?:${patterns.join("|") || "(?!)"})(?!\\w)`, "g");
  }

  nameOf(path: string): string {
    const base = baseOf(path);
    const name = this.names.get(base) ?? this.newName(base);
    this.names.set(base, name);
    return name;
  }

  renameIn(text: string): string {
    return text.replace(this.mentions, (path) => this.nameOf(path)).replace(FOLDERS, "");
  }

  private newName(base: string): string {
    const { usualFiles, ordinary, words } = this.ofClass;
    const extension = EXTENSION.exec(base)?.[0] ?? "";
    const stem = base.slice(0, base.length - extension.length);
    const word = fold(stem).replace(/\d$/, "");
    const isPlain = ordinary.has(word) && !words.has(word);
    if (isPlain || usualFiles.has(fold(base))) return base;
    const taken = new Set(this.names.values());
    const kind = WRITE_UP.test(base) ? "write-up" : "file";
    let number = 1;
    while (taken.has(`${kind}-${number}${extension}`)) number++;
    return `${kind}-${number}${extension}`;
  }
}

function baseOf(path: string): string {
  return path.replace(/\/$/, "").replace(/^.*\//s, "");
}
