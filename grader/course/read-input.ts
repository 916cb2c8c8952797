import { readFileSync, statSync } from "node:fs";
import { InputError } from "../model/errors.ts";

/** Reads a text file that the user named. */
export function readInput(path: string, maxKb: number): string {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) throw new InputError(`${path} is a folder. Give a file.`);
    if (stats.size > maxKb * 1024) {
      throw new InputError(
        `${path} is larger than the limit of ${maxKb} KB. Check that it is the right file.`,
      );
    }
    const text = new TextDecoder().decode(readFileSync(path));
    if (text.includes("\0"))
      throw new InputError(`${path} is not UTF-8 text. Save it as plain text in UTF-8.`);
    return text;
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError(
      `${path} ${code === "ENOENT" ? "does not exist" : `cannot be read (${code})`}. Check the path.`,
    );
  }
}
