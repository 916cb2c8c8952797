import { createHash } from "node:crypto";
import type { HandedIn } from "../model/handed-in.ts";
import { textOf } from "../model/submission.ts";
import { LIMITS, refusalFor } from "./limits.ts";
import type { File } from "./unpack/tree.ts";

export type Keep = (hash: string, bytes: Buffer) => void;

const DOCUMENT = /\.(pdf|png|jpe?g|gif|bmp|webp|heic|tiff?|svg|docx?|odt|rtf|pages|pptx?|xlsx?)$/i;

/** Gathers the documents, pictures and text files of one submission for the TAs. Programs are left out. */
export class OtherFiles {
  private readonly files: NonNullable<HandedIn["otherFiles"]> = [];
  private bytes = 0;

  constructor(private readonly keep?: Keep) {}

  async add(file: Pick<File, "size" | "read">, path: string): Promise<void> {
    const isDocument = DOCUMENT.test(path);
    const room = Math.min(LIMITS.otherBytes - this.bytes, isDocument ? Infinity : LIMITS.fileBytes);
    if (file.size > room || this.files.length >= LIMITS.otherFiles) return;
    // One that cannot be read stays listed by name, and stops no grading.
    const bytes = await file.read().catch((error) => void refusalFor(error));
    if (!bytes || (!isDocument && textOf(bytes).includes("\0"))) return;
    const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 32);
    this.bytes += bytes.length;
    this.files.push({ path, hash });
    this.keep?.(hash, bytes);
  }

  get listed(): HandedIn["otherFiles"] {
    return this.files.length > 0 ? this.files : undefined;
  }
}
