import { statSync } from "node:fs";
import which from "which";
import { type Host, outputOf } from "../sandbox/host.ts";
import { AS_ON_X86 } from "./compiler.ts";
import { languageOf } from "./language.ts";

/** These change whenever a package of libraries or headers is installed or upgraded. */
const SYSTEM = ["/etc/ld.so.cache", "/usr/include", "/usr/local/include"];

/** Stands for the compiler and all that it works with. An upgrade need not change its version line. */
export function compilerStamp({ compiler, compilerVersion, path }: Host): string {
  const name = languageOf({ compiler }) === "c" ? "cc1" : "cc1plus";
  const proper = outputOf(compiler, `-print-prog-name=${name}`)?.trim() ?? "";
  const helpers = ["as", "ld"].map((name) => which.sync(name, { path, nothrow: true }) ?? "");
  return `${compilerVersion} ${AS_ON_X86}\n${stampOf([compiler, proper, ...helpers, ...SYSTEM])}`;
}

/** Changes when any of the files does. */
export function stampOf(paths: string[]): string {
  const stamps = paths.map((path) => {
    const file = statSync(path, { throwIfNoEntry: false });
    return `${path} ${file?.size} ${file?.mtimeMs}`;
  });
  return stamps.join("\n");
}
