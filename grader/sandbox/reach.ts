import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { HostError, NoSandboxError } from "../model/errors.ts";

const SYSTEM = ["/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"];
export const DEVICES = ["/dev/null", "/dev/zero", "/dev/urandom"];

let present: string[] | undefined;

/** What every command may read. */
export function systemPaths(): string[] {
  present ??= SYSTEM.filter((path) => existsSync(path));
  return present;
}

export function isInside(path: string, folder: string): boolean {
  return `${path}/`.startsWith(folder === "/" ? folder : `${folder}/`);
}

export function isReachableByAll(folder: string): boolean {
  return (statSync(folder).mode & 0o001) !== 0 && (folder === "/" || isReachableByAll(dirname(folder)));
}

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** Stops unless the private files and folders lie outside all that commands see, or are closed to their users. */
export function refuseExposed(privatePaths: string[], seen: string[] | "everything"): void {
  const paths = new Set(privatePaths.filter((path) => existsSync(path)).map((path) => realpathSync(path)));
  const open = [...paths].filter((path) => !isRoot() || isOpenToOthers(path));
  if (seen === "everything") {
    if (isRoot() && open.length === 0) return;
    const lack = "This kernel has no Landlock, so under --sandbox limits a student's program could read";
    throw new NoSandboxError(
      isRoot()
        ? `${lack} ${open.join(", ")}. Close each to other users with chmod o-rwx, or a folder above it.`
        : `${lack} all your files. Grade as root, on Linux 5.13 or newer with Landlock on, or under bubblewrap.`,
    );
  }
  for (const path of open) {
    const around = seen.find((folder) => isInside(path, realpathSync(folder)));
    if (around) throw new HostError(`A student's program can read all of ${around}. Move ${path} out of it.`);
  }
}

function isOpenToOthers(path: string): boolean {
  return (statSync(path).mode & 0o005) !== 0 && isReachableByAll(dirname(path));
}
