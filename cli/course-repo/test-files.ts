import { readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { folderOf } from "#grader/course/handed-out";
import { pathIn } from "#grader/course/read-tests";
import { COURSE } from "#grader/model/course-layout";
import type { Rubric, RubricLine } from "#grader/model/rubric";
import type { PackedFile } from "../own-package.ts";

export function isInside(folder: string, path: string): boolean {
  return !/^\.\.(\/|$)/.test(relative(folder, path));
}

/**
 * Copies of the files at `paths`, and the lines with their tests' paths among those. Files outside the rubric's
 * folder, `home`, come along in their places beside each other.
 */
export function testFiles(
  home: string,
  paths: string[],
  lines: Rubric["lines"],
): { files: PackedFile[]; lines: Rubric["lines"] } {
  // A test finds these wherever the provided folder goes.
  const named = Object.values(lines).flatMap(({ test = [] }) => test.map((path) => pathIn(home, path)));
  const own = paths.filter(
    (path) => named.includes(path) || !isInside(folderOf(home, COURSE.provided), path),
  );
  let root = resolve(home);
  while (!own.every((path) => isInside(root, path))) root = dirname(root);
  const moved = (path: string): string => relative(root, pathIn(home, path)) || ".";
  const movedLine = (line: RubricLine): RubricLine => ({
    ...line,
    ...(line.cases && { cases: moved(line.cases) }),
    ...(line.generate && { generate: moved(line.generate) }),
    ...(line.test && { test: line.test.map(moved) }),
  });
  const names = new Set(own.map((path) => relative(root, path)));
  return {
    files: Array.from(names, (name) => ({ name, bytes: readFileSync(resolve(root, name)) })),
    lines: Object.fromEntries(Object.entries(lines).map(([id, line]) => [id, movedLine(line)])),
  };
}

export function filesUnder(folder: string, files: Map<string, Buffer>): PackedFile[] {
  return Array.from(files, ([name, bytes]) => ({ name: `${folder}/${name}`, bytes }));
}
