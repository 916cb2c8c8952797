import { baseName, isArchive, isCpp, originalName } from "../file-names.ts";
import { LIMITS } from "../limits.ts";
import type { File } from "./tree.ts";

/** An archive that must be read from end to end keeps only sources, archives, and course sites' receipts and metadata. */
export function isWorthKeeping(path: string, size: number): boolean {
  const name = originalName(baseName(path));
  if (isArchive(name) || name.endsWith(".yml")) return true;
  return (isCpp(name) || name.endsWith(".txt")) && size <= LIMITS.fileBytes;
}

export function fileMember(name: string, size: number, bytes: Buffer | undefined): File {
  return { kind: "file", name, size, read: async () => bytes ?? Promise.reject(new Error("not unpacked")) };
}
