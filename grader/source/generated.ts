import type { Source } from "./source.ts";

const IDE_NAME = /^(pch|stdafx|targetver|framework|resource)\.(h|cpp)$/i;

/** True for a file that an IDE adds to a project, unless the student has put code of their own in it. */
export function isGenerated({ name, functions, classes }: Source): boolean {
  return IDE_NAME.test(name) && functions.length === 0 && classes.length === 0;
}
