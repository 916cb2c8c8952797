import { existsSync, readdirSync } from "node:fs";
import type { Course } from "#grader/course/course";
import { InputError } from "#grader/model/errors";
import type { SandboxKind } from "#grader/model/results";
import type { Part } from "../course-repo/parts.ts";
import { writeFiles } from "../course-repo/write.ts";
import { writing } from "../output-file.ts";
import { kitParts } from "./parts.ts";

/** The folder must be empty, or whatever lies there would be handed out too. */
export async function writeKit(dir: string, course: Course, sandbox: SandboxKind): Promise<Part[]> {
  if (writing(dir, () => existsSync(dir) && readdirSync(dir).some((name) => name !== ".git")))
    throw new InputError(`${dir} is not empty. Name a new folder, or delete the earlier kit first.`);
  const parts = await kitParts(course, sandbox);
  writing(dir, () =>
    writeFiles(
      dir,
      parts.flatMap(({ files }) => files),
    ),
  );
  return parts;
}
