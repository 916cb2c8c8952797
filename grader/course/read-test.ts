import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { LineTests } from "../judging/tests/own-tests.ts";
import { InputError } from "../model/errors.ts";
import { isCpp, isHeader } from "../model/file-names.ts";
import { sourceFile } from "../model/submission.ts";
import { readBytes } from "./read-folder.ts";

/** It only finds files to take along, so one too many, from a comment, does no harm. */
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]/gm;

/**
 * A test program's files, and the instructor's files that they include: from beside them, or else from `folders`.
 * `built` names the files that come with each submission, even where a stub of that name lies beside the test.
 */
export function readTest(paths: string[], folders: string[], built: string[]): LineTests {
  const isBuilt = (path: string): boolean =>
    built.some((name) => name.toLowerCase() === basename(path).toLowerCase());
  const other = paths.find((path) => !isCpp(path));
  if (other) throw new InputError(`${other} is no C or C++ file. Name the test's source files.`);
  // All are built in one folder, and both the test and the student may have a main.cpp.
  const nameOf = (path: string): string => (isBuilt(path) ? "test-" : "") + basename(path);
  const units = paths.filter((path) => !isHeader(path)).map(nameOf);
  if (units.length === 0) throw new InputError("name the test's own source file too.");
  const [read, sources] = [new Set(paths), new Map<string, Buffer>()];
  for (const path of read) {
    const [name, bytes] = [nameOf(path), readBytes(path)];
    if (sources.get(name)?.equals(bytes) === false)
      throw new InputError(`${path} has the name of another file of this test. Rename one.`);
    sources.set(name, bytes);
    for (const [, written = ""] of bytes.toString().matchAll(INCLUDE)) {
      const places = [dirname(path), ...folders].map((folder) => join(folder, written.replaceAll("\\", "/")));
      const found = places.find((place) => statSync(place, { throwIfNoEntry: false })?.isFile());
      if (found && basename(found).includes(".") && !isBuilt(found)) read.add(found);
    }
  }
  return {
    kind: "test",
    path: paths[0] ?? "",
    units,
    sources: Array.from(sources, ([name, bytes]) => sourceFile(name, name, bytes)),
    read: [...read],
  };
}
