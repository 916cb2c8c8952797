import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../package-files.ts";
import type { Source } from "../source/source.ts";
import { type Compilation, runCompiler, writeReadable } from "./compiler.ts";
import { includedBy } from "./includes.ts";
import { languageOf, recipeFor } from "./language.ts";
import { leadingHeaders } from "./leading-headers.ts";
import type { Workbench } from "./workbench.ts";

/** An object file or a program. */
export interface Product extends Compilation {
  path: string;
}

export interface CompileOptions {
  /** Flags that a precompiled header must share. */
  dialect?: string[];
  flags?: string[];
  /** Our own code to compile after the unit, in the same translation unit. */
  adapter?: string;
  /** No one will read its errors, so they may name a precompiled header. */
  isTrial?: boolean;
}

/** After this many, no more of the submission is compiled. */
const MAX_STALLS = 2;

/** A folder with a copy of the sources, in which they are compiled with the rubric's recipe. */
export class Stage {
  private products = 0;
  /** What gcc must be told to link, once it has compiled C++. */
  private libraries: string[] = [];
  private readonly headers = new Set<string>();

  constructor(
    private readonly bench: Workbench,
    readonly folder: string,
    readonly sources: Source[],
  ) {}

  /** Copies a header of the package in, under a name that no student's file has. */
  addHeader(path: string, name: string): void {
    writeReadable(this.folder, name, readFileSync(packageFile(path)));
    this.headers.add(name);
  }

  async compile(
    unit: Source,
    { dialect = [], flags = [], adapter, isTrial }: CompileOptions = {},
  ): Promise<Product> {
    const { language, flags: courseFlags } = recipeFor(unit.name, this.bench.rubric.build);
    const recipe = [...courseFlags, ...dialect];
    const leading = language === "c" ? [] : leadingHeaders(unit, this.sources);
    if (language !== languageOf(this.bench.rubric.build)) this.libraries = ["-lstdc++", "-lm"];
    let file = /^[-@]/.test(unit.name) ? `./${unit.name}` : unit.name;
    if (adapter !== undefined) {
      file = `grader-unit-${this.products}.ixx`;
      writeReadable(this.folder, file, `#include "${unit.name}"\n${adapter}`);
    }
    const output = adapter === undefined ? `${file}.o` : `grader-unit-${this.products++}.o`;
    const args = [...recipe, ...flags, "-c", "-x", language, file];
    const compile = (more: string[]): Promise<Product> =>
      this.compileAfresh(leading, recipe, output, [...args, ...more], isTrial);
    const { objects } = this.bench.toolchain;
    if (!objects || this.bench.stalls >= MAX_STALLS) return compile([]);
    const own = [...includedBy(unit, this.sources)].map(({ name }) => name);
    const inputs = [...own, ...this.headers, ...(adapter === undefined ? [] : [file])];
    const settings = [args, this.bench.rubric.limits.compileSeconds];
    const made = await objects.make({ folder: this.folder, output, inputs, settings }, compile);
    return { ...made, path: join(this.folder, output) };
  }

  /** Links a probe, with the faster gold where it can. */
  async link(objects: string[], flags: string[] = []): Promise<Product> {
    const { box, toolchain } = this.bench;
    if (box.host.hasGold && toolchain.speedups.gold) {
      const product = await this.linkAsCourse(objects, [...flags, "-fuse-ld=gold"]);
      if (product.succeeded) return product;
    }
    return this.linkAsCourse(objects, flags);
  }

  /** Never uses gold: it lays globals out differently, and so makes crashes that the student cannot repeat. */
  linkAsCourse(objects: string[], flags: string[] = []): Promise<Product> {
    const local = objects.map((path) => path.replace(`${this.folder}/`, "./"));
    return this.make(`program-${this.products++}`, [
      ...local,
      ...this.bench.rubric.build.linkFlags,
      ...flags,
      ...this.libraries,
    ]);
  }

  private async compileAfresh(
    leading: string[],
    recipe: string[],
    output: string,
    args: string[],
    isTrial = false,
  ): Promise<Product> {
    const { precompiled } = this.bench.toolchain;
    const headers = (await precompiled?.flagsFor(leading, recipe)) ?? [];
    const product = await this.make(output, [...headers, ...args]);
    if (isTrial && !product.succeeded) return product;
    // Messages that pass through a precompiled header would name it, so they are made again without.
    const namesHeader = /<command-line>|\/tools\/|: error: /.test(product.log) || !product.succeeded;
    return headers.length > 0 && namesHeader && !product.passed ? this.make(output, args) : product;
  }

  private async make(output: string, args: string[]): Promise<Product> {
    const { bench } = this;
    const path = join(this.folder, output);
    if (bench.stalls >= MAX_STALLS) return { path, succeeded: false, log: "", passed: "time" };
    const made = await bench.inTurn(() =>
      runCompiler(bench.box, this.folder, [...args, "-o", output], bench.rubric.limits.compileSeconds),
    );
    bench.compilerSeconds += made.cpuSeconds ?? 0;
    if (made.passed) bench.stalls++;
    return { ...made, path };
  }
}
