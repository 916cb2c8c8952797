import { HostError, InputError } from "#grader/model/errors";
import { plainLine } from "#reports/plain-text";

/** A check that the user asked for did not pass. */
export class GateError extends Error {}

/** Tells an error in one line, and gives the status to exit with. */
export function reportError(error: NodeJS.ErrnoException): number {
  const isFull = error.code === "ENOSPC" || error.code === "EDQUOT";
  const status = error instanceof GateError ? 1 : error instanceof InputError ? 2 : 3;
  const message = isFull
    ? `The disk is full${error.path ? ` at ${error.path}` : ""}. Earlier results are whole; free some space and run again.`
    : status < 3 || error instanceof HostError
      ? error.message
      : `${error.message} (a fault of the grader or the host; MAZE_GRADER_DEBUG=1 shows where)`;
  console.error(`grade: ${plainLine(message)}`);
  if (process.env.MAZE_GRADER_DEBUG) console.error(error);
  return status;
}
