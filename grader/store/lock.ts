import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { InputError, placed } from "../model/errors.ts";

/** How long a lock outlives a run that died on another machine. */
const STALE_MS = 60_000;

export class FolderBusy extends InputError {}

/** Lets one process at a time write an output folder. */
export async function withLock<Result>(outDir: string, work: () => Promise<Result>): Promise<Result> {
  const lockfilePath = join(outDir, ".cache", "lock");
  const holder = `${lockfilePath}.holder`;
  let release: (() => Promise<void>) | undefined;
  try {
    mkdirSync(join(outDir, ".cache"), { recursive: true });
    if (hasDied(holder))
      for (const path of [holder, lockfilePath]) rmSync(path, { recursive: true, force: true });
    // A laptop that slept finds its lock outdated. Every write is whole, so the run may go on.
    release = await lock(outDir, { lockfilePath, stale: STALE_MS, onCompromised: () => {} });
    writeFileSync(holder, `${process.pid} ${hostname()}`);
    return await work();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw placed(error, outDir);
    throw new FolderBusy(`Another run is writing ${outDir}. Wait for it to end.`);
  } finally {
    if (release) rmSync(holder, { force: true });
    await release?.().catch(() => {});
  }
}

/** Spares the run after a killed one the wait for the lock to go stale. */
function hasDied(holder: string): boolean {
  const [pid, host] = existsSync(holder) ? readFileSync(holder, "utf8").split(" ") : [];
  try {
    if (host === hostname()) process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
