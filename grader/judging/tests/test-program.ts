import { bytesOf, type SourceFile, sourceFile } from "../../model/submission.ts";
import { readSources, type Source } from "../../source/source.ts";

/** The parsed files of one `test` line. */
export interface TestProgram {
  /** The files that the rubric names, and that are compiled. */
  units: Source[];
  /** Those, and all of the instructor's that they include. */
  sources: Source[];
  /** The same with the framework's `main` in a file of its own, which is compiled once for the class. */
  split?: TestProgram;
}

const MOST_PARSED = 200_000;
const WITH_MAIN = /^#define (CATCH_CONFIG_MAIN|DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN)\b.*/m;
const OF_FRAMEWORK = /^#define (CATCH|DOCTEST)_CONFIG_.*|^#include.*\b(catch|doctest)\.h.*/gm;

export async function testProgram(
  files: SourceFile[],
  names: string[],
  flags: string[],
): Promise<TestProgram> {
  const sources = await readSources(files.map(outlined), flags);
  for (const [at, source] of sources.entries())
    source.text = bytesOf(files[at] as SourceFile).toString("latin1");
  const units = sources.filter(({ name }) => names.includes(name));
  const both = units.find(({ text, includes }) => WITH_MAIN.test(text) && includes.length > 1);
  if (!both) return { units, sources };
  const part = (name: string, text: string): SourceFile =>
    sourceFile(name, name, Buffer.from(text, "latin1"));
  const parts = await readSources(
    [
      part(both.name, both.text.replace(WITH_MAIN, "")),
      part("grader-framework.cpp", `${both.text.match(OF_FRAMEWORK)?.join("\n")}\n`),
    ],
    flags,
  );
  const withParts = (all: Source[]): Source[] => [...all.filter((each) => each !== both), ...parts];
  return { units, sources, split: { units: withParts(units), sources: withParts(sources) } };
}

/** Parsing a framework takes seconds, and only its includes matter. They keep their offsets. */
function outlined(file: SourceFile): SourceFile {
  if (file.text.length <= MOST_PARSED) return file;
  const text = bytesOf(file)
    .toString("latin1")
    .replace(/^(?!#include ").+/gm, (line, at) => (at === 0 ? ";" : "").padEnd(line.length));
  return sourceFile(file.name, file.path, Buffer.from(text, "latin1"));
}
