import { createHash } from "node:crypto";
import type { SourceFile } from "./submission.ts";

/** What the TAs' decisions say to judge. With neither part, it is the student's own files. */
export interface Copy {
  chosen?: SourceFile[];
  repaired?: SourceFile[];
}

/** Empty for the student's own files. */
export function copyKey({ chosen, repaired }: Copy): string {
  return [chosen && filesKey(chosen), repaired && `+${filesKey(repaired)}`].join("");
}

export function filesKey(files: SourceFile[]): string {
  const contents = files.map((file) => [file.name, file.base64 ?? file.text]);
  return createHash("sha256").update(JSON.stringify(contents)).digest("hex").slice(0, 16);
}
