import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { lockSync } from "proper-lockfile";
import { InputError, placed } from "../model/errors.ts";

const LOCKING = {
  realpath: false,
  // How long a lock outlives a run that died on another machine.
  stale: 60_000,
  // A laptop that slept finds its lock outdated. Every write is whole, so the run may go on.
  onCompromised: () => {},
};
const RETRY_MS = 50;

/** Lets one process at a time change a folder's record, which may take minutes. Another is refused. */
export function withLock<Value>(outDir: string, work: () => Promise<Value>): Promise<Value> {
  return holding(outDir, "lock", work, () => {
    throw new InputError(`Another run is writing ${outDir}. Wait for it to end.`);
  });
}

/** Lets one process at a time draw a folder's reports. Another waits its turn. */
export function inTurn<Value>(outDir: string, work: () => Promise<Value>): Promise<Value> {
  return holding(outDir, "drawing", work, () => setTimeout(RETRY_MS));
}

async function holding<Value>(
  outDir: string,
  name: string,
  work: () => Promise<Value>,
  whenBusy: () => Promise<void>,
): Promise<Value> {
  const lockfilePath = join(outDir, ".cache", name);
  const holder = `${lockfilePath}.holder`;
  let release: (() => void) | undefined;
  try {
    mkdirSync(join(outDir, ".cache"), { recursive: true });
    while (!release) {
      if (hasDied(holder))
        for (const path of [holder, lockfilePath]) rmSync(path, { recursive: true, force: true });
      try {
        // Nothing is awaited between these two, so no signal leaves a lock without its holder.
        release = lockSync(lockfilePath, { ...LOCKING, lockfilePath });
        writeFileSync(holder, `${process.pid} ${hostname()}`);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
        await whenBusy();
      }
    }
    return await work();
  } catch (error) {
    throw placed(error, outDir);
  } finally {
    if (release) letGo(holder, release);
  }
}

function letGo(holder: string, release: () => void): void {
  try {
    rmSync(holder, { force: true });
    release();
  } catch {
    // The lock had gone stale, and is another's by now.
  }
}

/** Spares the run after a killed one the wait for the lock to go stale. */
function hasDied(holder: string): boolean {
  try {
    const [pid, host] = readFileSync(holder, "utf8").split(" ");
    if (host === hostname()) process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
