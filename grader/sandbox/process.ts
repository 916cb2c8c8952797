import { execa } from "execa";
import { MB } from "./protocol.ts";

export const MAX_BYTES = { stdout: 64 * MB, stderr: MB };

/** Where, and as whom, a process starts. */
export interface Start {
  cwd: string;
  env: Record<string, string>;
  uid?: number;
  gid?: number;
}

export interface Request {
  words: string[];
  input?: Buffer;
  wallSeconds: number;
}

export interface Ended {
  /** The exit status, or else what kept the command from ending. */
  status: number | "timed out" | { lost: string };
  /** It wrote more than `MAX_BYTES`, and was stopped. */
  overflowed: boolean;
  stdout: Buffer;
  stderr: string;
}

export async function runProcess({ words, input, wallSeconds }: Request, start: Start): Promise<Ended> {
  const [file = "", ...args] = words;
  const result = await execa(file, args, {
    ...start,
    extendEnv: false,
    ...(input ? { input } : { stdin: "ignore" }),
    encoding: "buffer",
    stripFinalNewline: false,
    maxBuffer: MAX_BYTES,
    timeout: wallSeconds * 1000,
    reject: false,
  });
  const { buffer, byteOffset, length } = result.stdout ?? new Uint8Array();
  return {
    status: result.timedOut ? "timed out" : (result.exitCode ?? { lost: `${result.signal ?? result.code}` }),
    overflowed: result.isMaxBuffer,
    stdout: Buffer.from(buffer, byteOffset, length),
    stderr: Buffer.from(result.stderr ?? []).toString(),
  };
}
