import { join } from "shlex";
import type { Recipe } from "#grader/model/rubric";
import { mazeText } from "#reference/findexit/maze";
import { canonicalOutput } from "#reference/findexit/output";
import type { Sample, TextFile } from "../assignment.ts";
import type { Edition } from "./edition.ts";
import { namedMazes } from "./suite.ts";

const MAX_SAMPLES = 6;

/** The provided header, an empty body for each of its functions, a makefile and a maze. */
export function starterOf(edition: Edition, { compiler, flags, linkFlags }: Recipe): TextFile[] {
  const { header, provided, files } = edition;
  const include = `#include "${files.header}"\n`;
  const [program = "", classFile = ""] = [files.driver, files.source].map((name) =>
    name.replace(/\.cpp$/, ""),
  );
  const objects = `${classFile}.o ${program}.o`;
  const makefile = [
    `CXX = ${compiler}\nCXXFLAGS = ${join(flags)}`,
    `${program}: ${objects}\n\t$(CXX) ${["$^", ...linkFlags].join(" ")} -o $@`,
    `${objects}: ${files.header}`,
    `clean:\n\trm -f ${program} ${objects}\n`,
  ];
  return [
    { name: files.header, text: header.text },
    { name: files.source, text: [include, ...provided.emptyDefinitions].join("\n") },
    { name: files.driver, text: `${include}\nint main() {\n    return 0;\n}\n` },
    { name: "makefile", text: makefile.join("\n\n") },
    ...samplesOf(edition)
      .slice(0, 1)
      .map(({ text }) => ({ name: files.input, text })),
  ];
}

/** The handout's examples come first, where they are legal in the edition. */
export function samplesOf({ rules, wording }: Edition): Sample[] {
  const isHandout = (name: string): number => Number(name.startsWith("handout"));
  return namedMazes(rules)
    .toSorted((a, b) => isHandout(b.name) - isHandout(a.name))
    .slice(0, MAX_SAMPLES)
    .map(({ name, maze }) => ({ name, text: mazeText(maze), output: canonicalOutput(maze, wording) }));
}
