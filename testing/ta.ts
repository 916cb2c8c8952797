import { execa } from "execa";
import { addressOf } from "#review/revision";
import { ReviewSession } from "#review/session";
import type { Files } from "./files.ts";

export function git(cwd: string, ...args: string[]) {
  const env = { GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  return execa("git", ["-c", "user.name=ta", "-c", "user.email=ta@example.invalid", ...args], { cwd, env });
}

export async function commit(cwd: string, path = "."): Promise<void> {
  await git(cwd, "add", path);
  await git(cwd, "commit", "--allow-empty", "-m", "Save");
}

/** Saves an action as the review page would, and gives the first student's grade after it. */
export async function act(outDir: string, ids: string | string[], action: object) {
  const session = new ReviewSession(outDir, "ta");
  const grades = async () => (await session.results()).students.filter(({ id }) => [ids].flat().includes(id));
  await session.apply({ ...addressOf(await grades()), ...action });
  return (await grades())[0];
}

/** The C++ files, as the form for a repair sends them. */
export function uploads(files: Files) {
  return Object.entries(files)
    .filter(([name]) => /\.(cpp|h)$/.test(name))
    .map(([name, content]) => ({ name, base64: Buffer.from(content).toString("base64") }));
}
