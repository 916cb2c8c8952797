import { existsSync, lstatSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { HostError, InputError } from "#grader/model/errors";

const BAD_PATH = [
  "EACCES",
  "EPERM",
  "EROFS",
  "ENOTDIR",
  "EISDIR",
  "EEXIST",
  "ENOENT",
  "ENAMETOOLONG",
  "ELOOP",
];

/** Refuses a path that holds anything but an empty file or one that `isOurs` recognises. */
export function checkOverwrite(path: string, isOurs: (bytes: Buffer) => boolean): void {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats || (stats.isFile() && (stats.size === 0 || isOurs(readFileSync(path))))) return;
  } catch (error) {
    throw cannotWrite(path, error);
  }
  throw new InputError(
    `${path} exists, and is not as an earlier export left it. Move it, or write somewhere else.`,
  );
}

/** Writes the whole file or none of it. What it creates is private, and what exists keeps its mode. */
export async function writeOutput(path: string, data: string | Buffer): Promise<void> {
  writing(path, () => {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(path, data, { fsync: false, mode: existsSync(path) ? undefined : 0o600 });
  });
}

/** Turns a failed write into an error that says whose fault it is. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

function cannotWrite(path: string, error: unknown): Error {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return BAD_PATH.includes(code)
    ? new InputError(`Cannot write ${path} (${code}). Choose a place that you can write to.`)
    : new HostError(`Cannot write ${path}: ${message}`);
}
