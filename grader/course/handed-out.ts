import { basename, join } from "node:path";
import type { OwnTests } from "../judging/tests/own-tests.ts";
import { COURSE } from "../model/course-layout.ts";
import { InputError } from "../model/errors.ts";
import { isCpp } from "../model/file-names.ts";
import type { Rubric } from "../model/rubric.ts";
import { type SourceFile, sourceFile } from "../model/submission.ts";
import { cleaned, isFolder, readFolder } from "./read-folder.ts";

/** Only tests need these, and they are too long to build with every submission. */
const FRAMEWORK = /^(catch2?|catch_amalgamated|doctest|gtest|gmock)(\.\w+)?$/i;

type HandedOut = typeof COURSE.starter | typeof COURSE.provided;

/** A kit hides its copies of these folders, so that nobody does their work in them. */
export function folderOf(home: string, name: HandedOut): string {
  return join(home, !isFolder(join(home, name)) && isFolder(join(home, `.${name}`)) ? `.${name}` : name);
}

export function filesOf(home: string, name: HandedOut): Map<string, Buffer> {
  const folder = folderOf(home, name);
  return isFolder(folder) ? readFolder(folder) : new Map();
}

/** The sources in `starter/` and `provided/`, and the other provided files. */
export function readHandedOut(
  home: string,
  { files = [], lines }: Rubric,
): { handedOut: NonNullable<Rubric["handedOut"]>; data: OwnTests["data"] } {
  const tests = Object.values(lines).flatMap(({ test = [] }) => test.map((path) => basename(path)));
  const isTest = (name: string, bytes: Buffer): boolean =>
    tests.includes(name) && !files.includes(name) && /main\b|TEST/i.test(bytes.toString());
  const sourcesIn = (all: Map<string, Buffer>): SourceFile[] =>
    [...all]
      .filter(
        ([path]) =>
          isCpp(path) && !path.split("/").some((name) => FRAMEWORK.test(name) && !files.includes(name)),
      )
      .filter(([path, bytes]) => !isTest(basename(path), bytes))
      .map(([path, bytes]) => sourceFile(basename(path), path, cleaned(bytes)));
  const all = filesOf(home, COURSE.provided);
  const provided = sourcesIn(all);
  for (const [at, { name, path }] of provided.entries()) {
    const where = join(folderOf(home, COURSE.provided), path);
    if (files.includes(name))
      throw new InputError(`${where} would replace what students hand in. Move it to ${COURSE.starter}/.`);
    if (provided.findIndex((each) => each.name === name) < at)
      throw new InputError(`${where} has the name of another provided file. Rename one.`);
  }
  const data = [...all].filter(([path]) => !isCpp(path)).map(([path, bytes]) => [path, cleaned(bytes)]);
  return {
    handedOut: { starter: sourcesIn(filesOf(home, COURSE.starter)), provided },
    data: Object.fromEntries(data),
  };
}
