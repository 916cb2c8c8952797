import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../model/hash.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import type { Shelf } from "../user-cache/shelf.ts";
import { type Compilation, runCompiler, writeReadable } from "./compiler.ts";

/** All that a tool is built from, apart from the compiler. */
export interface ToolRecipe {
  files: Record<string, string>;
  args: string[];
}

const TOOL_SECONDS = 120;

/** Builds what holds no student's code, and keeps it for later runs. */
export class Tools {
  constructor(
    private readonly sandbox: Sandbox,
    private readonly compilerStamp: string,
    private readonly shelf: Shelf | undefined,
  ) {}

  /** Puts a copy in the tools folder, which is all that a box sees of it. */
  async install(name: string, recipe: ToolRecipe): Promise<Compilation> {
    const key = hashOf([this.compilerStamp, recipe]);
    const bytes = this.shelf?.read(key) ?? (await this.build(key, recipe));
    if (!Buffer.isBuffer(bytes)) return bytes;
    writeFileSync(join(this.sandbox.tools, name), bytes);
    chmodSync(join(this.sandbox.tools, name), 0o755);
    return { succeeded: true, log: "" };
  }

  private build(key: string, { files, args }: ToolRecipe): Promise<Buffer | Compilation> {
    return this.sandbox.withBox(async (box) => {
      const folder = box.makeFolder("tool");
      for (const [name, text] of Object.entries(files)) writeReadable(folder, name, text);
      const made = await runCompiler(box, folder, [...args, "-o", "tool"], TOOL_SECONDS);
      if (!made.succeeded) return made;
      const bytes = readFileSync(join(folder, "tool"));
      this.shelf?.write(key, bytes);
      return bytes;
    });
  }
}
