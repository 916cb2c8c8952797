import { statSync } from "node:fs";
import which from "which";
import { type Host, outputOf } from "../sandbox/host.ts";

/** These change whenever a package of libraries or headers is installed or upgraded. */
const SYSTEM = ["/etc/ld.so.cache", "/usr/include", "/usr/local/include"];

/** Stands for the compiler and all that it works with. An upgrade need not change its version line. */
export function compilerStamp({ compiler, compilerVersion, path }: Host): string {
  const proper = outputOf(compiler, "-print-prog-name=cc1plus")?.trim() ?? "";
  const helpers = ["as", "ld"].map((name) => which.sync(name, { path, nothrow: true }) ?? "");
  return `${compilerVersion}\n${stampOf([compiler, proper, ...helpers, ...SYSTEM])}`;
}

/** Changes when any of the files does. */
export function stampOf(paths: string[]): string {
  const stamps = paths.map((path) => {
    const file = statSync(path, { throwIfNoEntry: false });
    return `${path} ${file?.size} ${file?.mtimeMs}`;
  });
  return stamps.join("\n");
}
