import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import type { Course } from "#grader/course/course";
import { COURSE } from "#grader/course/layout";
import { defaultRubricText } from "#grader/course/read-rubric";
import { packageFile } from "#grader/package-files";
import { containerFiles } from "../container/files.ts";
import { ownPackage, type PackedFile } from "../own-package.ts";

/** A file, or a folder that is written whole or not at all, so that ours never mix with the instructor's. */
export interface Part {
  path: string;
  purpose: string;
  files: PackedFile[];
}

export async function partsOf({ assignment, rubric }: Course): Promise<Part[]> {
  const starterFiles = (await assignment.starter(rubric)).map(({ name, text }) => ({
    name,
    bytes: Buffer.from(text),
  }));
  return [
    file(
      COURSE.rubric,
      "points, strictness, build recipe and limits",
      withOwnSeed(defaultRubricText(assignment)),
    ),
    folder(COURSE.mazes, "your own mazes", readme("mazes.md")),
    folder(COURSE.starter, "the files that students start from", starterFiles),
    folder(COURSE.solution, "your model solution", readme("solution.md")),
    folder(COURSE.faulty, "solutions that must lose certain lines", readme("faulty.md")),
    file(".github/workflows/selftest.yml", "runs grade selftest on each push", asset("selftest.yml")),
    ...(await graderParts("this grader, for that workflow and the image")),
    file("README.md", "how to use the repo", asset("course.md")),
    file(".gitignore", "keeps downloads and gradebooks out of git", asset("gitignore")),
  ];
}

export async function graderParts(purpose: string): Promise<Part[]> {
  const packed = ".github/maze-grader.tgz";
  return [
    file(packed, purpose, await tarball(ownPackage())),
    ...containerFiles(packed).map((each) => file(each.name, each.purpose, each.bytes)),
  ];
}

export function file(path: string, purpose: string, content: string | Buffer): Part {
  return { path, purpose, files: [{ name: path, bytes: Buffer.from(content) }] };
}

export function folder(path: string, purpose: string, files: PackedFile[]): Part {
  return {
    path: `${path}/`,
    purpose,
    files: files.map((each) => ({ ...each, name: `${path}/${each.name}` })),
  };
}

/** Students can read the built-in seed in the kit's packed grader. */
function withOwnSeed(rubricText: string): string {
  return rubricText.replace(/^seed: \d+/m, `seed: ${randomInt(100_000_000, 1_000_000_000)}`);
}

function asset(name: string): Buffer {
  return readFileSync(packageFile("cli/course-repo/assets", name));
}

function readme(name: string): PackedFile[] {
  return [{ name: "README.md", bytes: asset(name) }];
}

/** Laid out as npm's own. It holds no times, so git sees a change only when the grader has changed. */
async function tarball(files: PackedFile[]): Promise<Buffer> {
  const tar = pack();
  for (const { name, bytes } of files) tar.entry({ name: `package/${name}`, mtime: new Date(0) }, bytes);
  tar.finalize();
  return gzipSync(await buffer(tar));
}
