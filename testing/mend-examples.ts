import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ROOT } from "./files.ts";

export const MENDS_FOLDER = join(ROOT, "grader/build/mends");

/** `«old→new»` marks what a mend changes. An example without a mark must be left alone. */
const MARK = /«([^→]*)→([^»]*)»/g;
const ENCODINGS = {
  utf8: (text) => Buffer.from(text),
  utf16le: (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  windows1252: (text) => Buffer.from(text.replaceAll("“", "\x93").replaceAll("”", "\x94"), "latin1"),
} satisfies Record<string, (text: string) => Buffer>;

/** The text of main.cpp, or several files by name. */
type Row =
  | string
  | { files: Record<string, string>; savedAs?: keyof typeof ENCODINGS; builds?: boolean; links?: boolean };

export interface MendExample {
  mend: string;
  title: string;
  before: Record<string, string>;
  after: Record<string, string>;
  builds: boolean;
  /** Most need only compile, which is quicker. */
  links: boolean;
  save(text: string): Buffer;
}

/** The rows of every table that stands beside a mend. */
export function mendExamples(): MendExample[] {
  return readdirSync(MENDS_FOLDER)
    .filter((name) => name.endsWith(".yaml"))
    .flatMap((name) =>
      Object.entries<Row>(parse(readFileSync(join(MENDS_FOLDER, name), "utf8"))).map(([title, row]) => {
        const {
          files,
          savedAs = "utf8",
          builds,
          links = name === "definitions.yaml" || title.startsWith("included unit"),
        } = typeof row === "string" ? { files: { "main.cpp": row } } : row;
        const side = (group: string): Record<string, string> =>
          Object.fromEntries(Object.entries(files).map(([file, text]) => [file, text.replace(MARK, group)]));
        const isMarked = Object.values(files).some((text) => text.includes("«"));
        const mend = name.replace(".yaml", "");
        return {
          mend,
          title,
          before: side("$1"),
          after: side("$2"),
          builds: builds ?? isMarked,
          links,
          save: ENCODINGS[savedAs],
        };
      }),
    );
}
