import { chownSync, mkdirSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { HostError } from "../model/errors.ts";
import { bubblewrapArguments } from "./bubblewrap.ts";
import type { Host } from "./host.ts";
import { MB } from "./protocol.ts";
import { removeFolder } from "./scratch.ts";

export interface Command {
  argv: string[];
  /** Options of prlimit. They are set inside, where sandboxes do not share one count of processes. */
  limits: string[];
  /** A build may write to its folder; a run may write only to the box's temporary folder, and starts there. */
  access: { builds: string } | "runs";
  temporaryMb: number;
  input?: Buffer;
  /** Only a backstop: limits on CPU time are what stop a program. */
  wallSeconds: number;
}

export interface Outcome {
  succeeded: boolean;
  stdout: Buffer;
  stderr: string;
}

/** The wrappers' own complaints, and a compiler that was killed from outside or could not start. */
const HOST_FAULT =
  /^(bwrap: |prlimit: |[\w+.-]+: fatal error: (Killed signal|Terminated signal|cannot execute|\S+ terminated with signal (9|15)\b)).*/m;
/** Bubblewrap reports a signal as 128 plus its number. */
const KILLED_STATUSES = [137, 143];
/** Spares the linker most of its page faults. A student's program starts with an empty environment. */
const HUGE_PAGES = "glibc.malloc.hugetlb=1";

/** A folder of its own, and the only way that the grader starts a compiler or a program. */
export class Box {
  private readonly temporary: string;

  constructor(
    readonly host: Host,
    readonly path: string,
    /** Read-only files that every box shares. */
    private readonly tools: string,
    /** The user to run as, when the grader is root. */
    private readonly uid: number | undefined,
  ) {
    this.makeFolder("");
    this.temporary = this.makeFolder("run");
  }

  makeFolder(name: string): string {
    const path = join(this.path, name);
    mkdirSync(path, { mode: 0o700 });
    if (this.uid !== undefined) chownSync(path, this.uid, this.uid);
    return path;
  }

  async execute(command: Command): Promise<Outcome> {
    const cwd = command.access === "runs" ? this.temporary : command.access.builds;
    const limited = ["prlimit", "--core=0", ...command.limits, "--", ...command.argv];
    const [file = "", ...args] = [...this.wrapper(command, cwd), ...limited];
    const result = await execa(file, args, {
      cwd,
      env: { PATH: this.host.path, LC_ALL: "C", TMPDIR: this.temporary, GLIBC_TUNABLES: HUGE_PAGES },
      extendEnv: false,
      uid: this.uid,
      gid: this.uid,
      ...(command.input ? { input: command.input } : { stdin: "ignore" }),
      encoding: "buffer",
      stripFinalNewline: false,
      maxBuffer: { stdout: 64 * MB, stderr: MB },
      timeout: command.wallSeconds * 1000,
      reject: false,
    });
    const stderr = Buffer.from(result.stderr ?? []).toString();
    this.refuseFullDisk(stderr);
    if (result.timedOut)
      throw new HostError(
        `${command.argv[0]} got no processor time; grade again when the host is less busy.`,
      );
    const wasKilled = KILLED_STATUSES.includes(result.exitCode ?? 0) && !result.isMaxBuffer;
    const fault = wasKilled
      ? "a process was killed from outside; grade again."
      : HOST_FAULT.exec(stderr)?.[0];
    if (fault || (result.exitCode === undefined && !result.isMaxBuffer)) {
      throw new HostError(`The sandbox failed: ${fault ?? result.signal ?? result.code}`);
    }
    const { buffer, byteOffset, length } = result.stdout;
    return { succeeded: !result.failed, stdout: Buffer.from(buffer, byteOffset, length), stderr };
  }

  remove(): void {
    removeFolder(this.path);
  }

  private wrapper({ access, temporaryMb }: Command, cwd: string): string[] {
    const { bubblewrap, compilerHome } = this.host;
    if (!bubblewrap) return [];
    const mounts = {
      readOnly: [...compilerHome, this.tools, ...(access === "runs" ? [this.path] : [])],
      writable: access === "runs" ? [] : [this.path],
      temporary: { path: this.temporary, bytes: bubblewrap.hasSize ? temporaryMb * MB : undefined },
      proc: access === "runs",
    };
    return [bubblewrap.path, ...bubblewrapArguments(mounts, cwd)];
  }

  /** A build or run that fails for want of space must not pass for a student's mistake. */
  private refuseFullDisk(stderr: string): void {
    const { bavail, bsize } = statfsSync(this.path);
    // A compiler that ran out of room removes what it wrote, and a source can make it say anything.
    const neededMb = /No space left on device|Disk quota exceeded/.test(stderr) ? 512 : 64;
    if (bavail * bsize >= neededMb * MB) return;
    throw Object.assign(new Error("The temporary folder is full."), { code: "ENOSPC" });
  }
}
