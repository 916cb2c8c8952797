import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isHidden } from "../intake/clutter.ts";
import { InputError } from "../model/errors.ts";
import { compareText } from "../model/file-names.ts";
import { textOf } from "../model/submission.ts";

/** What the instructor's tests may take. A folder is that of a line's cases, `provided/` or `starter/`. */
export const TEST_LIMITS = { cases: 1000, filesInFolder: 5000, fileMb: 4, folderMb: 64 };

const MB = 1 << 20;

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** Every file in or below the folder but for hidden ones, by its path there, in one order on every host. `isWanted` picks among its own entries. */
export function readFolder(folder: string, isWanted = /./): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let [items, size] = [0, 0];
  const visit = (inner: string): void => {
    for (const name of readdirSync(join(folder, inner)).sort(compareText)) {
      if (isHidden(name) || name.endsWith("~") || !isWanted.test(inner || name)) continue;
      if (++items > TEST_LIMITS.filesInFolder || size > TEST_LIMITS.folderMb * MB)
        throw new InputError(
          `${folder} holds more than the limit of ${TEST_LIMITS.filesInFolder} files and ${TEST_LIMITS.folderMb} MB. Keep fewer.`,
        );
      const path = inner + name;
      if (isFolder(join(folder, path))) visit(`${path}/`);
      else files.set(path, readBytes(join(folder, path)));
      size += files.get(path)?.length ?? 0;
    }
  };
  visit("");
  return files;
}

export function readBytes(path: string): Buffer {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new InputError(`${path} ${stats ? "is not a file" : "does not exist"}. Check the path.`);
  if (stats.size > TEST_LIMITS.fileMb * MB)
    throw new InputError(`${path} is larger than the limit of ${TEST_LIMITS.fileMb} MB. Make it smaller.`);
  return readFileSync(path);
}

/** Text as a program on Linux expects it, whatever editor saved it. Other bytes stay as they are. */
export function cleaned(bytes: Buffer): Buffer {
  const isUtf16 = bytes.length > 1 && [0xfffe, 0xfeff].includes(bytes.readUInt16BE());
  if (!isUtf16 && (bytes.includes(0) || !isUtf8(bytes))) return bytes;
  return Buffer.from(textOf(bytes).replaceAll("\r\n", "\n"));
}
