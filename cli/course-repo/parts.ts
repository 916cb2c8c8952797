import { randomInt } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import type { Course } from "#grader/course/course";
import { readFolder } from "#grader/course/read-folder";
import { defaultRubricText } from "#grader/course/read-rubric";
import { COURSE } from "#grader/model/course-layout";
import { HostError } from "#grader/model/errors";
import type { Rubric } from "#grader/model/rubric";
import { packageFile } from "#grader/package-files";
import { containerFiles } from "../container/files.ts";
import { ownPackage, type PackedFile } from "../own-package.ts";

const ASSETS = "cli/course-repo/assets";
const EXAMPLE = "examples/median";

/** A file, or a folder that is written whole or not at all, so that ours never mix with the instructor's. */
export interface Part {
  path: string;
  purpose: string;
  files: PackedFile[];
}

/** `course` is missing for a custom assignment that has no rubric yet, which starts as an example. */
export async function partsOf(course: Course | undefined): Promise<Part[]> {
  const rubric = course?.rubric ?? { files: [] };
  const own = !course ? exampleParts() : rubric.files ? [] : await mazeParts(course);
  return [
    ...own,
    folder(COURSE.faulty, "solutions that must lose certain lines", readme("faulty.md")),
    file(".github/workflows/selftest.yml", "runs grade selftest on each push", asset("selftest.yml")),
    ...(await graderParts("this grader, for that workflow and the image")),
    file("README.md", "how to use the repo", page(`${ASSETS}/course.md`, rubric)),
    file(".gitignore", "keeps downloads and gradebooks out of git", page(`${ASSETS}/gitignore`, rubric)),
  ];
}

async function mazeParts({ assignment, rubric }: Course): Promise<Part[]> {
  const starter = (await assignment.starter(rubric)).map(({ name, text }) => ({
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
    folder(COURSE.starter, "the files that students start from", starter),
    folder(COURSE.solution, "your model solution", readme("solution.md")),
  ];
}

function exampleParts(): Part[] {
  if (!existsSync(packageFile(EXAMPLE)))
    throw new HostError(
      "This copy of the grader came with a kit, and has no example. Install the whole one.",
    );
  const copied = (path: string, purpose: string): Part =>
    folder(
      path,
      purpose,
      Array.from(readFolder(packageFile(EXAMPLE, path)), ([name, bytes]) => ({ name, bytes })),
    );
  return [
    file(
      COURSE.rubric,
      "an example: its files, lines and points",
      readFileSync(packageFile(EXAMPLE, COURSE.rubric)),
    ),
    copied("tests", "its cases, a generator and a test program"),
    copied(COURSE.starter, "the files that students start from"),
    copied(COURSE.solution, "its model solution"),
  ];
}

/** A text of the package, without the passages that are for the other kind of assignment. */
export function page(path: string, { files }: Pick<Rubric, "files">): string {
  return readFileSync(packageFile(path), "utf8").replace(
    /<!-- (mazes|custom) -->\n(.*?)<!-- end -->\n/gs,
    (_, kind, text) => (kind === (files ? "custom" : "mazes") ? text : ""),
  );
}

export async function graderParts(purpose: string, grader = ownPackage()): Promise<Part[]> {
  const packed = ".github/maze-grader.tgz";
  return [
    file(packed, purpose, await tarball(grader)),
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
  return readFileSync(packageFile(ASSETS, name));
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
