import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { onTestFinished } from "vitest";
import { openPromise } from "yauzl";
import { ZipFile } from "yazl";

/** Contents by path. */
export type Files = Record<string, string | Buffer>;

/** Writes the files into a folder that is removed when the test ends. */
export function folderWith(files: Files = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "download-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

export function zipOf(files: Files, compress = true): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, contents] of Object.entries(files))
    zip.addBuffer(Buffer.from(contents), path, { compress });
  zip.end();
  return buffer(zip.outputStream);
}

export async function tarGzOf(files: Files): Promise<Buffer> {
  const tar = pack();
  for (const [name, contents] of Object.entries(files)) tar.entry({ name }, Buffer.from(contents));
  tar.finalize();
  return gzipSync(await buffer(tar as AsyncIterable<Buffer>));
}

export function renamed(files: Files, rename: (path: string, index: number) => string): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, contents], index) => [rename(path, index), contents]),
  );
}

export function inFolder(folder: string, files: Files): Files {
  return renamed(files, (path) => `${folder}/${path}`);
}

type Layout = (name: string, number: number, files: Files) => Files | Promise<Files>;

/** How each kind of download holds one student's files. Every layout keeps `name` in the student's id. */
const LAYOUTS = {
  folders: (name, _, files) => inFolder(name, files),
  "git clones": (name, _, files) => inFolder(name, { ...files, ".git/HEAD": "ref", ".github/a.cpp": "" }),
  "one zip each": async (name, _, files) => ({
    [`${name}.zip`]: await zipOf(inFolder("Project (5)", files)),
  }),
  "one tar.gz each": async (name, _, files) => ({ [`${name}.tar.gz`]: await tarGzOf(files) }),
  Canvas: (name, number, files) =>
    renamed(
      files,
      (path, index) => `${name}_${number}_${number}${index}_${path.replace(/(\.\w+)?$/, "-1$1")}`,
    ),
  Brightspace: (name, number, files) => inFolder(`${number}-77 - ${name} - Dec 5, 2024 507 PM`, files),
  "flat Brightspace": (name, number, files) =>
    renamed(files, (path) => `${number}-77 - ${name} - 5 December 2024 1707 - ${path}`),
  Moodle: (name, number, files) => inFolder(`${name}_${number}_assignsubmission_file_`, files),
  "flat Moodle": (name, number, files) =>
    renamed(files, (path) => `${name}_${number}_assignsubmission_file_${path}`),
  Blackboard: (name, _, files) =>
    renamed(files, (path) => `Project_5_${name}_attempt_2024-12-05-17-07-00_${path}`),
  Gradescope: (_, number, files) => inFolder(`assignment_9_export/submission_${number}`, files),
} satisfies Record<string, Layout>;

export type Format = keyof typeof LAYOUTS;
export const FORMATS = Object.keys(LAYOUTS) as Format[];

/** The files of a whole class, given by student, as one kind of download lays them out. */
export async function downloadOf(format: Format, students: Record<string, Files>): Promise<Files> {
  const download: Files = {};
  let metadata = "---\n";
  for (const [index, [name, files]] of Object.entries(students).entries()) {
    const number = 1001 + index;
    Object.assign(download, await LAYOUTS[format](name, number, files));
    metadata += `submission_${number}:\n  :submitters:\n  - :name: ${name}\n    :email: ${name}@example.edu\n`;
  }
  if (format === "Gradescope") download["assignment_9_export/submission_metadata.yml"] = metadata;
  return download;
}

export async function filesInZip(path: string): Promise<Files> {
  const zip = await openPromise(path);
  const files: Files = {};
  for await (const entry of zip.eachEntry()) {
    files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  }
  return files;
}
