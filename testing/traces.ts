import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { join } from "node:path";

/** The names of the processes that work in or below a folder. */
export function processesIn(folder: string): string[] {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const isThere = Number(pid) > 0 && readlinkSync(`/proc/${pid}/cwd`).startsWith(folder);
      return isThere ? readFileSync(`/proc/${pid}/comm`, "utf8").trim() : [];
    } catch {
      return [];
    }
  });
}

/** What grading has left in the folder that was its TMPDIR. */
export function leftIn(temporary: string): string[] {
  return [...readdirSync(temporary), ...processesIn(temporary)];
}

/** The text of every file in or below a folder, but for what a run stores as it goes, under hashes. */
export function contentsOf(folder: string): Record<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => !/^(\.cache|other-files)/.test(path) && statSync(join(folder, path)).isFile())
    .sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "latin1")]));
}
