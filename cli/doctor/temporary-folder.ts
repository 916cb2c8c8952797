import { accessSync, constants, statfsSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { HostError } from "#grader/model/errors";
import { MB } from "#grader/sandbox/protocol";
import { makeScratch, type Scratch } from "#grader/sandbox/scratch";

/** The precompiled headers and a few submissions at a time. */
const NEEDED_MB = 256;

/** Programs are built and run in it, so it needs room and must not be mounted noexec. */
export function checkTemporaryFolder(): string {
  let [folder, fault] = [tmpdir(), "cannot be written to"];
  let scratch: Scratch | undefined;
  try {
    scratch = makeScratch();
    folder = dirname(scratch.path);
    const program = join(scratch.path, "program");
    writeFileSync(program, "", { mode: 0o755 });
    fault = "does not let programs run";
    accessSync(program, constants.X_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw error;
    throw new HostError(`${folder} ${fault} (${code}). Set TMPDIR to another folder.`);
  } finally {
    scratch?.remove();
  }
  const { bavail, bsize } = statfsSync(folder);
  const freeMb = Math.floor((bavail * bsize) / MB);
  if (freeMb >= NEEDED_MB) return `${folder}, ${freeMb} MB free`;
  throw new HostError(
    `${folder} has ${freeMb} MB free. Free ${NEEDED_MB} MB, or set TMPDIR to another folder.`,
  );
}
