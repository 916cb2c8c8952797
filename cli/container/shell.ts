import { join } from "shlex";

/** How a shell takes a line of commands. */
export interface Shell {
  name: string;
  command(words: string[]): string;
  makeFolder(path: string): string;
  /** Runs each only if the one before it worked. */
  inTurn(commands: string[]): string;
}

const POSIX: Shell = {
  name: "a terminal",
  command: join,
  makeFolder: (path) => join(["mkdir", "-p", "-m", "700", path]),
  inTurn: (commands) => commands.join(" && "),
};

/** It would take the container's paths for its own, and rewrite them. */
const GIT_BASH: Shell = {
  ...POSIX,
  name: "Git Bash",
  command: (words) => `MSYS_NO_PATHCONV=1 ${join(words)}`,
};

/** PowerShell takes curly quotes for straight ones. */
const quoted = (word: string): string =>
  /^(--?)?[a-z][a-z-]*$/i.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`;

/** The version that comes with Windows has no `&&`. */
const POWERSHELL: Shell = {
  name: "PowerShell",
  command: (words) => words.map(quoted).join(" "),
  makeFolder: (path) => `$null = New-Item -Force -ItemType Directory ${quoted(path)}`,
  inTurn: (commands) => commands.reduceRight((rest, first) => `${first}; if ($?) { ${rest} }`),
};

/** cmd.exe cannot quote every path, and every Windows has PowerShell. */
export function shellOf(platform: NodeJS.Platform, env: NodeJS.ProcessEnv): Shell {
  return platform !== "win32" ? POSIX : env.MSYSTEM ? GIT_BASH : POWERSHELL;
}
