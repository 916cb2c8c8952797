import { existsSync } from "node:fs";
import which from "which";
import { packageFile } from "#grader/package-files";
import { visibleText } from "#reports/plain-text";
import { containerCommand, type Laptop } from "./command.ts";
import { type Given, neededPaths } from "./needed-paths.ts";
import { shellOf } from "./shell.ts";

/** What to tell a user whose machine cannot run the sandbox. */
export function offerContainer(args: string[], given: Given): string {
  const paths = neededPaths(given);
  if (!paths) return "Run this in the dev container, which Codespaces or VS Code opens from a course repo.";
  const { platform, env, stdin } = process;
  const shell = shellOf(platform, env);
  const isPodman = which.sync("podman", { nothrow: true }) !== null;
  const laptop: Laptop = {
    engine: isPodman ? "podman" : "docker",
    shell,
    isWindows: platform === "win32",
    cwd: process.cwd(),
    grader: packageFile(),
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC",
    // In Podman, the container's root is the user already.
    user: platform === "linux" && !isPodman ? `${process.getuid?.()}:${process.getgid?.()}` : undefined,
    // Git Bash's terminal is none to Docker.
    isTerminal: stdin.isTTY && !env.MSYSTEM,
    exists: existsSync,
  };
  const command = visibleText(containerCommand(args, paths, laptop, given.sandbox !== "limits"));
  return `With ${isPodman ? "Podman" : "Docker"}, this does the same in a container. Paste it into ${shell.name}:\n\n${command}`;
}
