import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export type Files = Record<string, string | Buffer>;

export const ROOT = dirname(import.meta.dirname);

export function writeFiles(folder: string, files: Files): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** Does some work in a folder with these files, which is then removed. */
export async function inFolder(files: Files, work) {
  const folder = mkdtempSync(join(tmpdir(), "maze-grader-test-"));
  writeFiles(folder, files);
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}

/** The files of a folder under fixtures/, such as `findexit/model`. */
export function fixture(path: string): Record<string, Buffer> {
  const folder = join(ROOT, "fixtures", path);
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}

/** The files with a passage replaced wherever it stands in one of them. It must be there. */
export function edited(files: Files, name: string, passage: string, replacement: string): Files {
  const [text, from, to] = [files[name] ?? "", passage, replacement].map((each) =>
    Buffer.from(each).toString("latin1"),
  );
  if (!text.includes(from)) throw new Error(`${name} does not hold: ${passage}`);
  return {
    ...files,
    [name]: Buffer.from(
      text.replaceAll(from, () => to),
      "latin1",
    ),
  };
}
