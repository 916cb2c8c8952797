import { accessSync, chmodSync, constants, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { HostError, NoSandboxError, placed } from "../model/errors.ts";
import { Box } from "./box.ts";
import { type Host, outputOf } from "./host.ts";
import { installLauncher } from "./install-launcher.ts";
import type { Site } from "./launch.ts";
import { isRoot, refuseExposed, systemPaths } from "./reach.ts";
import { makeScratch, type Scratch, unfit } from "./scratch.ts";

/** No distribution gives out these user ids. The kernel's limit on processes does not bind root. */
const FIRST_UID = 60600;

const NO_NAMESPACES =
  "On Ubuntu 24.04, run `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0` or give bwrap an AppArmor " +
  "profile with `userns`; in a container without user namespaces, pass --sandbox limits.";

export interface SandboxOptions {
  /** What no student's program may read: the course's files, the downloads and the output folder. */
  privatePaths?: string[];
  /** False gives each command a bubblewrap of its own, which is slower. */
  oneSandbox?: boolean;
}

/** The scratch folder of one grading run, and the boxes in it. */
export class Sandbox {
  /** Holds what is built once for the whole class. Boxes can only read it. */
  readonly tools: string;
  private readonly scratch: Scratch = makeScratch();
  private readonly seats = new Set<number>();
  private boxes = 0;
  private readonly site: Site;

  private constructor(readonly host: Host) {
    this.tools = join(this.scratch.path, "tools");
    mkdirSync(this.tools);
    chmodSync(this.tools, 0o755);
    this.site = { host, tools: this.tools, launcher: "", walls: "a bubblewrap for each command" };
  }

  get walls(): Site["walls"] {
    return this.site.walls;
  }

  /** No box sees more of it than its own folder and the tools. */
  get path(): string {
    return this.scratch.path;
  }

  /** Throws a HostError that says how to mend the host if a box cannot start. */
  static async open(host: Host, options: SandboxOptions = {}): Promise<Sandbox> {
    const sandbox = new Sandbox(host);
    try {
      sandbox.refuseNoExec();
      await sandbox.buildWalls(options);
      return sandbox;
    } catch (error) {
      sandbox.close();
      throw placed(error, dirname(sandbox.path));
    }
  }

  /** Boxes that are open at the same time belong to different users. */
  async withBox<Result>(work: (box: Box) => Promise<Result>): Promise<Result> {
    let seat = 0;
    while (this.seats.has(seat)) seat++;
    // Names of one length keep the programs' stack addresses the same in every box.
    const path = join(this.scratch.path, String(this.boxes++).padStart(7, "0"));
    const box = new Box(this.site, path, isRoot() ? FIRST_UID + seat : undefined);
    this.seats.add(seat);
    try {
      return await work(box);
    } catch (error) {
      throw placed(error, dirname(this.scratch.path));
    } finally {
      await box.remove();
      this.seats.delete(seat);
    }
  }

  close(): void {
    this.scratch.remove();
  }

  private refuseNoExec(): void {
    const trial = join(this.tools, "trial");
    writeFileSync(trial, "", { mode: 0o700 });
    try {
      accessSync(trial, constants.X_OK);
    } catch {
      throw unfit(dirname(this.scratch.path), "is mounted noexec, so no program can run there");
    }
  }

  private async buildWalls({ privatePaths = [], oneSandbox = true }: SandboxOptions): Promise<void> {
    const { host, site } = this;
    site.launcher = await installLauncher(host, this.tools);
    if (!host.bubblewrap)
      site.walls = Number(outputOf(site.launcher, "landlock-version")) > 0 ? "Landlock" : "another user";
    refuseExposed(
      privatePaths,
      site.walls === "another user" ? "everything" : [...systemPaths(), ...host.compilerHome],
    );
    if (host.bubblewrap && oneSandbox) {
      site.walls = "a bubblewrap for each box";
      if (
        await this.tryBox().then(
          () => true,
          () => false,
        )
      )
        return;
      // An AppArmor profile may allow namespaces to bubblewrap, and not to what it starts.
      site.walls = "a bubblewrap for each command";
    }
    await this.tryBox();
  }

  private async tryBox(): Promise<void> {
    const trial = { argv: ["true"], limits: [], access: "runs" as const, temporaryMb: 1, wallSeconds: 120 };
    await this.withBox((box) => box.execute(trial)).catch((error) => {
      const isNamespaces = error instanceof HostError && this.host.bubblewrap;
      throw isNamespaces ? new NoSandboxError(`${error.message}. ${NO_NAMESPACES}`) : error;
    });
  }
}
