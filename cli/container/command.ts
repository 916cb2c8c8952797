import type { NeededPaths } from "./needed-paths.ts";
import type { Shell } from "./shell.ts";

const IMAGE = "maze-grader";

/** An engine's defaults forbid bubblewrap its namespaces, its mounts and a /proc of its own. */
export const FOR_BUBBLEWRAP = ["seccomp=unconfined", "apparmor=unconfined", "systempaths=unconfined"];

export interface Laptop {
  engine: "docker" | "podman";
  shell: Shell;
  isWindows: boolean;
  cwd: string;
  /** The folder of this grader, with its Dockerfile. */
  grader: string;
  timeZone: string;
  /** `uid:gid`, where files that the container writes would else belong to root. */
  user?: string;
  isTerminal: boolean;
  exists(path: string): boolean;
}

/** One line that builds the image and runs `grade` in it with the same arguments. */
export function containerCommand(
  args: string[],
  paths: NeededPaths,
  laptop: Laptop,
  needsBubblewrap = true,
): string {
  const { engine, shell, user } = laptop;
  // SELinux would keep the container from the mounts. The other way, `:Z`, relabels the user's own folders.
  const security = [
    ...(needsBubblewrap ? FOR_BUBBLEWRAP : []),
    ...(engine === "podman" ? ["label=disable"] : []),
  ];
  const written = [...new Set(paths.written)];
  // A folder must be mounted before those inside it.
  const mounted = [...new Set([...paths.read, ...written])].sort();
  const run = [
    ...[engine, "run", "--rm", "--init", ...(laptop.isTerminal ? ["-it"] : []), "--network", "none"],
    ...security.flatMap((option) => ["--security-opt", option]),
    // A new volume belongs to root, so only root can keep its builds there.
    ...(user ? ["--user", user, "--env", "HOME=/tmp"] : ["--volume", `${IMAGE}-cache:/root/.cache`]),
    // --until is in local time.
    ...["--env", `TZ=${laptop.timeZone}`],
    ...mounted.flatMap((path) => mount(path, inside(path, laptop), written.includes(path))),
    ...[
      "--workdir",
      inside(laptop.cwd, laptop),
      IMAGE,
      "grade",
      ...args.map((arg) => translated(arg, paths.typed, laptop)),
    ],
  ];
  return shell.inTurn([
    ...written.filter((path) => !laptop.exists(path)).map(shell.makeFolder),
    shell.command([engine, "build", "--tag", IMAGE, laptop.grader]),
    shell.command(run),
  ]);
}

/** Paths keep their shape under /host, so that relative ones, and the names taken from them, stay the same. */
function inside(path: string, { isWindows }: Laptop): string {
  const slashed = isWindows
    ? path
        .replaceAll("\\", "/")
        .replace(/^([a-z]):|^\/(?=\/)/i, (_, drive) => (drive ? `/${drive.toUpperCase()}` : ""))
    : path;
  return slashed.startsWith("/") ? `/host${slashed}` : slashed;
}

function translated(arg: string, typed: string[], laptop: Laptop): string {
  const [, option = "", value = arg] = /^(--[\w-]+=)(.*)/s.exec(arg) ?? [];
  return typed.includes(value) ? option + inside(value, laptop) : arg;
}

/** `--volume` cannot hold a colon, and Windows PowerShell cannot pass the quotes that `--mount` may need. */
function mount(path: string, target: string, isWritten: boolean): string[] {
  if (!target.includes(":")) return ["--volume", `${path}:${target}${isWritten ? "" : ":ro"}`];
  const fields = [`source=${path}`, `target=${target}`].map((field) => `"${field.replaceAll('"', '""')}"`);
  return ["--mount", ["type=bind", ...fields, ...(isWritten ? [] : ["readonly"])].join()];
}
