import { existsSync } from "node:fs";
import { packageFile } from "#grader/package-files";
import { visibleText } from "#reports/plain-text";
import { containerCommand } from "./command.ts";
import { type Given, neededPaths } from "./needed-paths.ts";
import { shellOf } from "./shell.ts";

/** What to tell a user whose machine cannot run the sandbox. */
export function offerContainer(args: string[], given: Given): string {
  const paths = neededPaths(given);
  if (!paths) return "Run this in the dev container, which Codespaces or VS Code opens from a course repo.";
  const { platform, env, stdin } = process;
  const shell = shellOf(platform, env);
  const command = containerCommand(args, paths, {
    shell,
    isWindows: platform === "win32",
    cwd: process.cwd(),
    grader: packageFile(),
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC",
    user: platform === "linux" ? `${process.getuid?.()}:${process.getgid?.()}` : undefined,
    // Git Bash's terminal is none to Docker.
    isTerminal: stdin.isTTY && !env.MSYSTEM,
    exists: existsSync,
  });
  return `With Docker, this does the same in a container. Paste it into ${shell.name}:\n\n${visibleText(command)}`;
}
