import { existsSync, lstatSync, readlinkSync } from "node:fs";

export interface Mounts {
  readOnly: string[];
  writable: string[];
  /** An empty folder in memory. Its size is left out for a bubblewrap that has no --size. */
  temporary: { path: string; bytes?: number };
  /** The runner and the leak check need /proc; a compiler could be made to hang on it. */
  proc: boolean;
}

const SYSTEM = ["/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"];
const DEVICES = ["/dev/null", "/dev/zero", "/dev/urandom"];

let systemMounts: string[] | undefined;

/** No network, no other processes, no environment, and no files but the system's and those named. */
export function bubblewrapArguments(mounts: Mounts, cwd: string): string[] {
  systemMounts ??= SYSTEM.filter((path) => existsSync(path)).flatMap((path) =>
    lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path],
  );
  const { path, bytes } = mounts.temporary;
  return [
    ...["--unshare-all", "--die-with-parent", "--new-session", "--as-pid-1", "--hostname", "sandbox"],
    ...systemMounts,
    ...DEVICES.flatMap((device) => ["--dev-bind", device, device]),
    ...(mounts.proc ? ["--proc", "/proc"] : []),
    ...mounts.readOnly.flatMap((folder) => ["--ro-bind", folder, folder]),
    ...mounts.writable.flatMap((folder) => ["--bind", folder, folder]),
    ...(bytes === undefined ? [] : ["--size", String(bytes)]),
    ...["--tmpfs", path, "--remount-ro", "/", "--chdir", cwd, "--"],
  ];
}
