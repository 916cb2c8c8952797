import { baseName, safeName } from "#grader/model/file-names";
import { sourceFile, textOf } from "../../model/submission.ts";
import { type CppFunction, definesMain, readSource, type Source } from "../../source/source.ts";
import { Allowance, LIMITS } from "../limits.ts";
import type { UploadFile } from "../upload.ts";

/** Answers questions about one submission's files. It parses a file only if its words leave the answer open. */
export class Contents {
  private readonly texts = new Map<Buffer, string>();
  private readonly words = new Map<Buffer, Map<string, boolean>>();
  private readonly sources = new Map<Buffer, Source>();
  private readonly parsed = Allowance.ofBytes(LIMITS.parsedBytes, "of C++ to search for the files to grade");

  /** Ignores letter case. */
  mentions(file: UploadFile, word: string): boolean {
    const known = this.words.get(file.bytes) ?? new Map<string, boolean>();
    const isThere = known.get(word) ?? this.textOf(file).includes(word.toLowerCase());
    this.words.set(file.bytes, known.set(word, isThere));
    return isThere;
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

  async definesMembers(file: UploadFile, name: string): Promise<boolean> {
    if (!this.mentions(file, name)) return false;
    return (await this.functionsOf(file)).some((each) => each.body && each.owner?.toLowerCase() === name);
  }

  /** Goes by base name and ignores letter case, as the build does. */
  async includes(file: UploadFile, name: string): Promise<boolean> {
    if (!this.mentions(file, name)) return false;
    const { includes } = await this.sourceOf(file);
    return includes
      .filter((include) => include.isLocal)
      .map((include) => safeName(baseName(Buffer.from(include.path, "latin1").toString())))
      .some((written) => written.toLowerCase() === name.toLowerCase());
  }

  async functionsOf(file: UploadFile): Promise<CppFunction[]> {
    return (await this.sourceOf(file)).functions;
  }

  private textOf({ bytes }: UploadFile): string {
    const text = this.texts.get(bytes) ?? textOf(bytes).normalize("NFC").toLowerCase();
    this.texts.set(bytes, text);
    return text;
  }

  private async sourceOf({ name, path, bytes }: UploadFile): Promise<Source> {
    const known = this.sources.get(bytes);
    if (known) return known;
    this.parsed.spend(bytes.length);
    const source = await readSource(sourceFile(name, path, Buffer.from(textOf(bytes))));
    this.sources.set(bytes, source);
    return source;
  }
}
