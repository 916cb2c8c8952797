import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { HostError } from "../model/errors.ts";

/**
 * Locks a folder and returns the way to unlock it, or undefined if another process holds it.
 * The lock belongs to our descriptor, so the kernel drops it however this process ends.
 */
export function tryLock(folder: string): (() => void) | undefined {
  const fd = openSync(folder, "r");
  const { status, error } = spawnSync("flock", ["--nonblock", "3"], {
    stdio: ["ignore", "ignore", "ignore", fd],
    env: { PATH: `${process.env.PATH}:/usr/bin:/bin` },
  });
  if (status === 0) return () => closeSync(fd);
  closeSync(fd);
  if (status === 1) return undefined;
  throw new HostError(
    `Cannot lock ${folder}: ${error ? "flock is missing; install util-linux" : "its file system has no locks"}.`,
  );
}
