import { readdirSync, readFileSync } from "node:fs";

const MAX_ROUNDS = 200;

/**
 * Kills whatever was started in the boxes below a folder. Without a PID namespace, a compiler outlives
 * the driver that started it; and a bubblewrap that is cut off while it starts leaves its other half waiting.
 */
export function endStrays(folder: string): void {
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const strays = straysOf(folder);
    if (strays.length === 0) return;
    for (const pid of strays) unlessGone(() => process.kill(pid, "SIGKILL"));
  }
}

/** A program is known by its path, and everything else by the temporary folder that its box gave it. */
function straysOf(folder: string): number[] {
  const fieldsOf = (pid: number, file: string): string[] =>
    unlessGone(() => readFileSync(`/proc/${pid}/${file}`, "utf8").split("\0")) ?? [];
  return readdirSync("/proc")
    .map(Number)
    .filter(
      (pid) =>
        pid > 0 &&
        (fieldsOf(pid, "cmdline")[0]?.startsWith(`${folder}/`) ||
          fieldsOf(pid, "environ").some((variable) => variable.startsWith(`TMPDIR=${folder}/`))),
    );
}

/** A process may end at any moment, or be another user's. */
function unlessGone<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
