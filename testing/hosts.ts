import { chmodSync } from "node:fs";
import { join, relative } from "node:path";
import { execa, execaSync, type Options } from "execa";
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
export function gradeAsOrdinaryUser(args: string[], options: Options = {}, wrapper: string[] = []) {
  const home = folderWith();
  const [node, checkout] = [join(home, "node"), join(home, "checkout")];
  const become = ["setpriv", "--reuid", UNUSED_UID, "--regid", UNUSED_UID, "--clear-groups"];
  return withMounts(
    ["--ro-bind", process.execPath, node, "--ro-bind", ROOT, checkout, "--chdir", home],
    [...wrapper, ...become, node, join(checkout, relative(ROOT, MAIN)), ...args],
    options,
  );
}

const NO_LANDLOCK = `#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <unistd.h>
int main(int, char** words) {
  sock_filter steps[] = {BPF_STMT(BPF_LD | BPF_ABS, 0), BPF_JUMP(BPF_JMP | BPF_JEQ, 444, 0, 1),
    BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | ENOSYS), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW)};
  sock_fprog filter = {4, steps};
  return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, 2, &filter) || execvp(words[1], words + 1);
}`;

/** Builds a program that runs its arguments as on a kernel without Landlock. */
export function withoutLandlock(): string {
  const path = join(folderWith(), "without-landlock");
  execaSync("g++", ["-x", "c++", "-", "-o", path], { input: NO_LANDLOCK });
  return path;
}
