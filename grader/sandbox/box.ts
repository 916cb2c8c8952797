import { chownSync, existsSync, mkdirSync, statfsSync } from "node:fs";
import { join, resolve } from "node:path";
import { HostError } from "../model/errors.ts";
import { bubblewrapArguments } from "./bubblewrap.ts";
import type { Host } from "./host.ts";
import { type Ended, runProcess, type Start } from "./process.ts";
import { MB } from "./protocol.ts";
import { DEVICES, isInside, systemPaths } from "./reach.ts";
import { removeFolder } from "./scratch.ts";
import { Server } from "./server.ts";

export interface Command {
  /** Of the box, it sees the folder that it starts in, and what these words name. */
  argv: string[];
  /** `--cpu=`, `--as=`, `--fsize=` and `--stack=`, each with a limit, or with a soft and a hard one as in `5:6`. */
  limits: string[];
  /** A build may write to its folder; a run may write only to the box's temporary folder, and starts there. */
  access: { builds: string } | "runs";
  /** Its whole environment, as `NAME=value`. */
  environment?: string[];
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

/** What all the boxes of a run have in common. */
export interface Site {
  host: Host;
  /** Read-only files that every box shares. */
  tools: string;
  launcher: string;
  /** What keeps a command to its own files. */
  walls: "a bubblewrap for each box" | "a bubblewrap for each command" | "Landlock" | "another user";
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

  remove(): void {
    this.isRemoved = true;
    this.server?.end();
    removeFolder(this.path);
  }

  private start({
    argv,
    limits,
    access,
    environment = [],
    temporaryMb,
    ...request
  }: Command): Promise<Ended> {
    const { host, tools, launcher, walls } = this.site;
    const runs = access === "runs";
    const cwd = runs ? this.temporary : access.builds;
    const [shared, named, writable] = [
      [...host.compilerHome, tools],
      this.namedIn(argv, cwd),
      runs ? [] : [cwd],
    ];
    const each = (option: string, values: string[]): string[] =>
      values.map((value) => `--${option}=${value}`);
    const launch = [
      ...(runs ? ["--runs", ...(host.canFixAddresses ? ["--fix-addresses"] : [])] : []),
      ...[...limits, ...each("env", environment), "--", ...argv],
    ];
    const bytes = temporaryMb * MB;

    if (walls === "a bubblewrap for each box") {
      if (!this.server || this.server.isOver) {
        const around = bubblewrapArguments(
          host,
          { readOnly: shared, writable: [this.path], proc: true },
          this.path,
        );
        this.server = new Server([...around, launcher, "serve"], this.startIn(this.path));
      }
      const places = [
        `--box=${this.path}`,
        `--temporary=${this.temporary}`,
        `--size=${bytes}`,
        `--chdir=${cwd}`,
      ];
      const words = [...places, ...each("read", named), ...each("write", writable), ...launch];
      return this.server.run({ ...request, words });
    }
    const readOnly = [...shared, ...named];
    const mounts = { readOnly, writable, temporary: { path: this.temporary, bytes }, proc: runs };
    const rules = [
      ...each("read", [...systemPaths(), ...readOnly]),
      ...each("write", [...DEVICES, this.temporary, ...writable]),
    ];
    const words =
      walls === "a bubblewrap for each command"
        ? [...bubblewrapArguments(host, mounts, cwd), launcher]
        : [launcher, "--confine", ...(walls === "Landlock" ? rules : [])];
    return runProcess({ ...request, words: [...words, ...launch] }, this.startIn(cwd));
  }

  /** The files of the box, outside the command's folder, with which its words end. */
  private namedIn(argv: string[], cwd: string): string[] {
    const paths = argv.map((word) => resolve(cwd, word.slice(Math.max(0, word.indexOf(this.path)))));
    return [...new Set(paths)].filter(
      (path) => isInside(path, this.path) && path !== this.path && !isInside(path, cwd) && existsSync(path),
    );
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
