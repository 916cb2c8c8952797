import { sourceFile } from "../../model/submission.ts";
import { type CppFunction, definesMain, readSource, type Source } from "../../source/source.ts";
import { baseName, safeName } from "../file-names.ts";
import { Allowance, LIMITS } from "../limits.ts";
import type { UploadFile } from "../upload.ts";

/** Answers questions about one submission's files. It parses a file only if its words leave the answer open. */
export class Contents {
  private readonly texts = new Map<Buffer, string>();
  private readonly sources = new Map<Buffer, Source>();
  private readonly parsed = Allowance.ofBytes(LIMITS.parsedBytes, "of C++ to search for the files to grade");

  /** Ignores letter case. */
  mentions(file: UploadFile, word: string): boolean {
    return this.textOf(file).includes(word.toLowerCase());
  }

  mayDefineMain(file: UploadFile): boolean {
    return /\bmain\s*\(/.test(this.textOf(file));
  }

  async definesMain(file: UploadFile): Promise<boolean> {
    return this.mayDefineMain(file) && definesMain(await this.sourceOf(file));
  }

  async definesClass(file: UploadFile, name: string): Promise<boolean> {
    if (!this.mentions(file, name)) return false;
    return (await this.sourceOf(file)).classes.some((each) => each.name.toLowerCase() === name);
  }

  /** The base name by which `file` includes `name`, in the letter case written there. */
  async includeOf(file: UploadFile, name: string): Promise<string | undefined> {
    if (!this.mentions(file, name)) return undefined;
    const { includes } = await this.sourceOf(file);
    return includes
      .filter((include) => include.isLocal)
      .map((include) => safeName(baseName(Buffer.from(include.path, "latin1").toString())))
      .find((written) => written.toLowerCase() === name.toLowerCase());
  }

  async functionsOf(file: UploadFile): Promise<CppFunction[]> {
    return (await this.sourceOf(file)).functions;
  }

  private textOf({ bytes }: UploadFile): string {
    const text = this.texts.get(bytes) ?? bytes.toString().normalize("NFC").toLowerCase();
    this.texts.set(bytes, text);
    return text;
  }

  private async sourceOf({ name, path, bytes }: UploadFile): Promise<Source> {
    const known = this.sources.get(bytes);
    if (known) return known;
    this.parsed.spend(bytes.length);
    const source = await readSource(sourceFile(name, path, bytes));
    this.sources.set(bytes, source);
    return source;
  }
}
