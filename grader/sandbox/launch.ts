import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { bubblewrapArguments } from "./bubblewrap.ts";
import type { Host } from "./host.ts";
import { MB } from "./protocol.ts";
import { DEVICES, isInside, systemPaths } from "./reach.ts";

export interface Command {
  /** Of the box, it sees the folder that it starts in, and what these words name. */
  argv: string[];
  /** `--cpu=`, `--as=`, `--fsize=` and `--stack=`, each with a limit, or with a soft and a hard one as in `5:6`. */
  limits: string[];
  /**
   * A build may write to its folder. A run may write only to the box's temporary folder, and starts there.
   * Without bubblewrap all commands share that folder, so only builds may go side by side.
   */
  access: { builds: string } | "runs";
  /** Its whole environment, as `NAME=value`. */
  environment?: string[];
  temporaryMb: number;
  input?: Buffer;
  /** Only a backstop: limits on CPU time are what stop a program. */
  wallSeconds: number;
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

export interface Folders {
  box: string;
  temporary: string;
  cwd: string;
}

/** The command line of the launcher that stays in a box's bubblewrap. */
export function serverWords({ host, tools, launcher }: Site, box: string): string[] {
  const mounts = { readOnly: [...host.compilerHome, tools], writable: [box], proc: true };
  return [...bubblewrapArguments(host, mounts, box), launcher, "serve"];
}

/** A command within its walls: a request to the box's launcher if it has one, and else a command line. */
export function launchWords(
  { host, tools, launcher, walls }: Site,
  folders: Folders,
  command: Command,
): string[] {
  const { box, temporary, cwd } = folders;
  const runs = command.access === "runs";
  const bytes = command.temporaryMb * MB;
  const named = namedIn(command.argv, folders);
  const readOnly = [...host.compilerHome, tools, ...named];
  const writable = runs ? [] : [cwd];
  const own = [
    ...(runs ? ["--runs"] : []),
    ...(runs && host.canFixAddresses ? ["--fix-addresses"] : []),
    ...[...command.limits, ...each("env", command.environment ?? []), "--", ...command.argv],
  ];
  switch (walls) {
    case "a bubblewrap for each box": {
      const places = [`--box=${box}`, `--temporary=${temporary}`, `--size=${bytes}`, `--chdir=${cwd}`];
      return [...places, ...each("read", named), ...each("write", writable), ...own];
    }
    case "a bubblewrap for each command": {
      const mounts = { readOnly, writable, temporary: { path: temporary, bytes }, proc: runs };
      return [...bubblewrapArguments(host, mounts, cwd), launcher, ...own];
    }
    case "Landlock": {
      const reads = each("read", [...systemPaths(), ...readOnly]);
      return [
        launcher,
        "--confine",
        ...reads,
        ...each("write", [...DEVICES, temporary, ...writable]),
        ...own,
      ];
    }
    case "another user":
      return [launcher, "--confine", ...own];
  }
}

function each(option: string, values: string[]): string[] {
  return values.map((value) => `--${option}=${value}`);
}

/** The files of the box, outside the command's folder, with which its words end. */
function namedIn(argv: string[], { box, cwd }: Folders): string[] {
  const paths = argv.map((word) => resolve(cwd, word.slice(Math.max(0, word.indexOf(box)))));
  return [...new Set(paths)].filter(
    (path) => isInside(path, box) && path !== box && !isInside(path, cwd) && existsSync(path),
  );
}
