import { accessSync, constants, mkdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";

/** The folder in which builds are kept from run to run. Undefined unless we, and only we, can write there. */
export function userCacheFolder(): string | undefined {
  try {
    const given = process.env.XDG_CACHE_HOME ?? "";
    // Under sudo, the home folder may be someone else's.
    if (!isAbsolute(given) && !isOurs(homedir())) return undefined;
    const folder = join(isAbsolute(given) ? given : join(homedir(), ".cache"), "maze-grader");
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return isOurs(folder) && (statSync(folder).mode & 0o022) === 0 ? folder : undefined;
  } catch {
    return undefined;
  }
}

function isOurs(path: string): boolean {
  return statSync(path).uid === process.getuid?.();
}
