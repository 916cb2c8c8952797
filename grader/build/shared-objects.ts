import { readFileSync } from "node:fs";
import { isAbsolute, join, normalize } from "node:path";
import { hashOf } from "../model/hash.ts";
import type { Shelf } from "../user-cache/shelf.ts";
import { type Compilation, writeReadable } from "./compiler.ts";
import { stampOf } from "./stamps.ts";

/** One compile in a folder. */
export interface Request {
  folder: string;
  output: string;
  /** The files of the folder that it is expected to read. */
  inputs: string[];
  /** Its arguments and limits. */
  settings: unknown;
}

interface Entry {
  /** In base 64. */
  object: string;
  log: string;
  systemHeaders: string[];
  stamp: string;
}

/** Goes up when `Entry` changes. */
const FORMAT = 1;
/**
 * With these, the object depends on the time, or on files that the compiler does not list as read.
 * Asking for a standard header, as Catch2 does for <optional>, depends only on the compiler.
 */
const UNREPEATABLE = /__(DATE|TIME|TIMESTAMP)__|__has_include\w*\s*\((?!\s*<\w+>)|\.incbin|\.include\b/;

/** One compile for identical files, whoever hands them in. */
export class SharedObjects {
  private readonly underWay = new Map<string, Promise<unknown>>();

  constructor(
    private readonly shelf: Shelf,
    private readonly compilerStamp: string,
    /** Holds the precompiled headers, which change no object. */
    private readonly tools: string,
  ) {}

  /** Puts the object in the folder. `compile` is called, with some more flags, unless the shelf has it. */
  async make(request: Request, compile: (flags: string[]) => Promise<Compilation>): Promise<Compilation> {
    const { folder, output, inputs, settings } = request;
    const texts = inputs.map((name) => readFileSync(join(folder, name), "latin1"));
    if (texts.some((text) => UNREPEATABLE.test(text))) return compile([]);
    const key = hashOf([FORMAT, this.compilerStamp, settings, inputs, texts]);
    const obtain = async (): Promise<Compilation> => {
      const known = this.take(key, request);
      if (known) return known;
      const made = await compile(["-MD", "-MT", "object", "-MF", `${output}.d`]);
      if (made.succeeded) this.keep(key, request, made);
      return made;
    };
    const earlier = this.underWay.get(key);
    if (earlier) return earlier.then(obtain, obtain);
    const making = obtain().finally(() => this.underWay.delete(key));
    this.underWay.set(key, making);
    return making;
  }

  private take(key: string, { folder, output }: Request): Compilation | undefined {
    const bytes = this.shelf.read(key);
    const entry: Entry | undefined = bytes && JSON.parse(bytes.toString());
    if (!entry || entry.stamp !== stampOf(entry.systemHeaders)) return undefined;
    writeReadable(folder, output, Buffer.from(entry.object, "base64"));
    return { succeeded: true, log: entry.log };
  }

  private keep(key: string, { folder, output, inputs }: Request, { log }: Compilation): void {
    const read = filesIn(readFileSync(join(folder, `${output}.d`), "utf8")).filter(
      (path) => !inputs.includes(path) && !path.startsWith(`${this.tools}/`),
    );
    // Only the compiler sees an include that a macro names, and the key says nothing of that file.
    if (!read.every(isAbsolute)) return;
    const object = readFileSync(join(folder, output), "base64");
    const entry: Entry = { object, log, systemHeaders: read, stamp: stampOf(read) };
    this.shelf.write(key, Buffer.from(JSON.stringify(entry)));
  }
}

/** The files that a rule for make depends on. */
function filesIn(rule: string): string[] {
  const [, ...words] = rule.match(/(?:\\.|[^\s\\])+/g) ?? [];
  return words.map((word) => normalize(word.replace(/\\(.)/g, "$1")));
}
