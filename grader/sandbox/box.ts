import { chownSync, mkdirSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { HostError } from "../model/errors.ts";
import type { Host } from "./host.ts";
import { type Command, launchWords, type Site, serverWords } from "./launch.ts";
import { type Ended, runProcess, type Start } from "./process.ts";
import { MB } from "./protocol.ts";
import { removeFolder } from "./scratch.ts";
import { Server } from "./server.ts";

export interface Outcome {
  succeeded: boolean;
  stdout: Buffer;
  stderr: string;
}

/** The wrappers' own complaints, and a compiler that was killed from outside or could not start. */
const HOST_FAULT =
  /^(bwrap: |launcher: |[\w+.-]+: fatal error: (Killed signal|Terminated signal|cannot execute|\S+ terminated with signal (9|15)\b)).*/m;
/** A signal is reported as 128 plus its number. */
const KILLED_STATUSES: Ended["status"][] = [137, 143];
/** Spares the linker most of its page faults. A student's program starts with an empty environment. */
const HUGE_PAGES = "glibc.malloc.hugetlb=1";

/** A folder of its own, and the only way that the grader starts a compiler or a program. */
export class Box {
  readonly host: Host;
  private readonly temporary: string;
  private server?: Server;
  private isRemoved = false;

  constructor(
    private readonly site: Site,
    readonly path: string,
    /** The user to run as, when the grader is root. */
    private readonly uid: number | undefined,
  ) {
    this.host = site.host;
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
    if (this.isRemoved) throw new Error("The box is closed.");
    const { status, overflowed, stdout, stderr } = await this.start(command);
    this.refuseFullDisk(stderr);
    if (status === "timed out")
      throw new HostError(
        `${command.argv[0]} got no processor time; grade again when the host is less busy.`,
      );
    const wasKilled = KILLED_STATUSES.includes(status) && !overflowed;
    const fault = wasKilled
      ? "a process was killed from outside; grade again."
      : (HOST_FAULT.exec(stderr)?.[0] ?? (typeof status === "object" && !overflowed && status.lost));
    if (fault) throw new HostError(`The sandbox failed: ${fault}`);
    return { succeeded: status === 0 && !overflowed, stdout, stderr };
  }

  async remove(): Promise<void> {
    this.isRemoved = true;
    await this.server?.close();
    removeFolder(this.path);
  }

  private start(command: Command): Promise<Ended> {
    const { site, path, temporary } = this;
    const { access, input, wallSeconds } = command;
    const cwd = access === "runs" ? temporary : access.builds;
    const request = { words: launchWords(site, { box: path, temporary, cwd }, command), input, wallSeconds };
    if (site.walls !== "a bubblewrap for each box") return runProcess(request, this.startIn(cwd));
    if (!this.server || this.server.isOver)
      this.server = new Server(serverWords(site, path), this.startIn(path));
    return this.server.run(request);
  }

  private startIn(cwd: string): Start {
    const env = { PATH: this.host.path, LC_ALL: "C", TMPDIR: this.temporary, GLIBC_TUNABLES: HUGE_PAGES };
    return { cwd, env, uid: this.uid, gid: this.uid };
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
