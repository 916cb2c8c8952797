import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { HostError } from "../model/errors.ts";
import { tryLock } from "./flock.ts";
import { isReachableByAll, isRoot } from "./reach.ts";
import { endStrays } from "./strays.ts";

const PREFIX = "maze-grader-scratch-";

export interface Scratch {
  path: string;
  remove(): void;
}

/** A temporary folder that is removed when the process exits or, after a kill, by the next run. */
export function makeScratch(): Scratch {
  const home = scratchHome();
  for (;;) {
    const path = mkdtempSync(join(home, PREFIX));
    const unlock = lockIfThere(path);
    // Another run took it for an abandoned one in the instant before it was locked.
    if (!unlock || !existsSync(path)) {
      unlock?.();
      continue;
    }
    // As root, programs run as other users, who must be able to reach their own folders.
    if (isRoot()) chmodSync(path, 0o711);
    const remove = (): void => {
      process.off("exit", remove);
      endStrays(path);
      removeFolder(path);
      unlock();
    };
    process.on("exit", remove);
    return { path, remove };
  }
}

/** Removes the processes and scratch folders of runs that were killed. */
export function sweepScratch(): void {
  const home = scratchHome();
  for (const name of readdirSync(home).filter((each) => each.startsWith(PREFIX))) {
    const path = join(home, name);
    const folder = lstatSync(path, { throwIfNoEntry: false });
    const unlock = folder?.isDirectory() && folder.uid === process.getuid?.() ? lockIfThere(path) : undefined;
    if (!unlock) continue;
    endStrays(path);
    removeFolder(path);
    unlock();
  }
}

export function removeFolder(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Without bubblewrap, a program can leave folders that are unreadable or too deep for Node.
    spawnSync("chmod", ["-R", "u+rwX", path]);
    spawnSync("rm", ["-rf", path]);
  }
}

function lockIfThere(path: string): (() => void) | undefined {
  try {
    return tryLock(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

function scratchHome(): string {
  if (!existsSync(tmpdir())) throw unfit(tmpdir(), "does not exist");
  const home = realpathSync(tmpdir());
  // LD_PRELOAD and env cannot quote a path.
  if (/[\s:=]/.test(home)) throw unfit(home, "has a space, colon or equals sign in its path");
  return isRoot() && !isReachableByAll(home) ? "/tmp" : home;
}

export function unfit(folder: string, why: string): HostError {
  return new HostError(`The temporary folder ${folder} ${why}. Set TMPDIR to another.`);
}
