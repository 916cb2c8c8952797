import { chmodSync } from "node:fs";
import { join, relative } from "node:path";
import { execa, type Options } from "execa";
import { MAIN } from "./cli.ts";
import { ROOT } from "./files.ts";
import { folderWith } from "./folders.ts";

const UNUSED_UID = "60500";

/** A folder that any user can write. */
export function openFolder(): string {
  const folder = folderWith();
  chmodSync(folder, 0o777);
  return folder;
}

/** Runs a command with more mounts, which only it can see. */
export function withMounts(mounts: string[], command: string[], options: Options = {}) {
  return execa("bwrap", ["--dev-bind", "/", "/", "--die-with-parent", ...mounts, ...command], {
    reject: false,
    stdin: "ignore",
    ...options,
  });
}

/** For tests that run as root. Node and the checkout may lie where no other user can reach them. */
export function gradeAsOrdinaryUser(args: string[], options: Options = {}) {
  const home = folderWith();
  const [node, checkout] = [join(home, "node"), join(home, "checkout")];
  const become = ["setpriv", "--reuid", UNUSED_UID, "--regid", UNUSED_UID, "--clear-groups"];
  return withMounts(
    ["--ro-bind", process.execPath, node, "--ro-bind", ROOT, checkout, "--chdir", home],
    [...become, node, join(checkout, relative(ROOT, MAIN)), ...args],
    options,
  );
}
