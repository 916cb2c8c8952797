import { join, quote } from "shlex";
import type { Examination } from "../model/examination.ts";
import { baseName } from "../model/file-names.ts";
import type { Note } from "../model/finding.ts";
import type { SourceFile } from "../model/submission.ts";
import type { Source } from "../source/source.ts";
import { includeSplices } from "./includes.ts";

const FOLDER = "as-graded";

/**
 * Makes each set of commands work on the copy that was graded. Where a site renamed a file, or an #include spells it
 * otherwise, they first make such a copy in a folder of their own, so that they overwrite nothing.
 */
export function asGraded(seen: Examination, files: SourceFile[], sources: Source[]): Examination {
  const renamings = files
    .filter(({ name, path }) => baseName(path) !== name)
    .map(({ name, path }) => `${join(["mv", `./${baseName(path)}`, name])} 2>/dev/null`);
  const respellings = sources.flatMap((source) =>
    includeSplices(source, sources).map(({ start, text }) => {
      const [line, name] = [source.text.slice(0, start).split("\n").length, Buffer.from(text, "latin1")];
      const script = `${line}s/"[^"]*"/${name.toString().replaceAll("&", "\\&")}/`;
      return `LC_ALL=C sed -i.old ${quote(script)} ${quote(source.name)}`;
    }),
  );
  const changes = [...renamings, ...respellings];
  const inCopy = (commands: string): string =>
    changes.length === 0
      ? commands
      : [`mkdir -p ${FOLDER}; cp ./*.* ${FOLDER}; ( cd ${FOLDER} || exit`, ...changes, commands, ")"].join(
          "\n",
        );
  const told =
    (line?: string) =>
    (evidence: Note): Note => {
      const [, comments, commands] = /^((?:#.*\n)*)(.+)/s.exec(evidence.reproduce ?? "") ?? [];
      const first =
        seen.repair && line !== "compiles" ? "# First make the changes that let your code build.\n" : "";
      return commands ? { ...evidence, reproduce: first + comments + inCopy(commands) } : evidence;
    };
  const findings = Object.entries(seen.findings).map(([line, finding]) => [
    line,
    { ...finding, evidence: finding.evidence.map(told(line)), notes: finding.notes.map(told(line)) },
  ]);
  return { ...seen, findings: Object.fromEntries(findings), notes: seen.notes.map(told()) };
}
