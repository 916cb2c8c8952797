import { lstatSync, readlinkSync } from "node:fs";
import type { Host } from "./host.ts";
import { DEVICES, systemPaths } from "./reach.ts";

export interface Mounts {
  readOnly: string[];
  writable: string[];
  /** An empty folder in memory. */
  temporary?: { path: string; bytes: number };
  /** The runner and the leak check need /proc; a compiler could be made to hang on it. */
  proc: boolean;
}

let systemMounts: string[] | undefined;

/** No network, no other processes, no environment, and no files but the system's and those named. */
export function bubblewrapArguments({ bubblewrap }: Host, mounts: Mounts, cwd: string): string[] {
  systemMounts ??= systemPaths().flatMap((path) =>
    lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path],
  );
  const { temporary } = mounts;
  return [
    bubblewrap?.path ?? "bwrap",
    ...["--unshare-all", "--die-with-parent", "--new-session", "--as-pid-1", "--hostname", "sandbox"],
    ...systemMounts,
    ...DEVICES.flatMap((device) => ["--dev-bind", device, device]),
    ...(mounts.proc ? ["--proc", "/proc"] : []),
    ...mounts.readOnly.flatMap((folder) => ["--ro-bind", folder, folder]),
    ...mounts.writable.flatMap((folder) => ["--bind", folder, folder]),
    ...(temporary && bubblewrap?.hasSize ? ["--size", String(temporary.bytes)] : []),
    ...(temporary ? ["--tmpfs", temporary.path] : []),
    ...["--remount-ro", "/", "--chdir", cwd, "--"],
  ];
}
