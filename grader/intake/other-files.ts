import { createHash } from "node:crypto";
import type { HandedIn } from "../model/handed-in.ts";
import { textOf } from "../model/submission.ts";
import { LIMITS, Refusal, refusalFor, sizeText } from "./limits.ts";
import type { File } from "./unpack/tree.ts";

export type Keep = (hash: string, bytes: Buffer) => void;

const DOCUMENT = /\.(pdf|png|jpe?g|gif|bmp|webp|heic|tiff?|svg|docx?|odt|rtf|pages|pptx?|xlsx?)$/i;

/** Gathers the documents, pictures and text files of one submission for the TAs, and says why any is left out. */
export class OtherFiles {
  private readonly files: NonNullable<HandedIn["otherFiles"]> = [];
  private readonly leftOut = new Map<string, string>();
  private bytes = 0;

  constructor(private readonly keep?: Keep) {}

  async add(file: Pick<File, "size" | "read">, path: string): Promise<void> {
    try {
      const bytes = await this.read(file, DOCUMENT.test(path));
      const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 32);
      this.bytes += bytes.length;
      this.files.push({ path, hash });
      this.keep?.(hash, bytes);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.leaveOut(path, error.message);
    }
  }

  leaveOut(path: string, reason: string): void {
    if (!this.leftOut.has(path)) this.leftOut.set(path, reason);
  }

  get listed(): Pick<HandedIn, "otherFiles" | "leftOut"> {
    const all = [...this.leftOut].map(([path, reason]) => ({ path, reason }));
    // A write-up must not be lost among a thousand object files.
    all.sort((a, b) => Number(DOCUMENT.test(b.path)) - Number(DOCUMENT.test(a.path)));
    const more = all.splice(LIMITS.otherFiles).length;
    if (more > 0) all.push({ path: `… ${more} more files`, reason: "Too many to list." });
    return {
      otherFiles: this.files.length > 0 ? this.files : undefined,
      leftOut: all.length > 0 ? all : undefined,
    };
  }

  private async read(file: Pick<File, "size" | "read">, isDocument: boolean): Promise<Buffer> {
    const past = (limit: string): Refusal =>
      new Refusal("too-large", `It has ${sizeText(file.size)}, and is past the limit of ${limit}.`);
    if (!isDocument && file.size > LIMITS.fileBytes)
      throw past(`${sizeText(LIMITS.fileBytes)} for a file that is no document or picture`);
    if (this.bytes + file.size > LIMITS.otherBytes || this.files.length >= LIMITS.otherFiles)
      throw past(`${sizeText(LIMITS.otherBytes)} and ${LIMITS.otherFiles} files beside the code`);
    const bytes = await file.read().catch((error) => Promise.reject(refusalFor(error)));
    if (!isDocument && textOf(bytes).includes("\0"))
      throw new Refusal("unreadable", "It is not a document, a picture or text.");
    return bytes;
  }
}
