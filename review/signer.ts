import { userInfo } from "node:os";
import { execa } from "execa";
import { InputError } from "#grader/model/errors";

/** Who signs the decisions: the name given, or git's for the output folder, or the login name. */
export async function signerOf(given: string | undefined, outDir: string): Promise<string> {
  const name = given ?? ((await gitName(outDir)) || loginName());
  if (typeof name !== "string" || !/^\P{Cc}{1,100}$/u.test(name.trim())) {
    throw new InputError("Decisions are signed. Give one name of 1 to 100 characters with --as NAME.");
  }
  return name.trim();
}

async function gitName(outDir: string): Promise<string> {
  const { stdout, failed } = await execa("git", ["-C", outDir, "config", "user.name"], { reject: false });
  return failed ? "" : stdout;
}

function loginName(): string {
  try {
    return userInfo().username;
  } catch {
    // A container's user may have no entry in /etc/passwd.
    return "";
  }
}
