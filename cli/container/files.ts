import { readFileSync } from "node:fs";
import { packageFile } from "#grader/package-files";
import type { PackedFile } from "../own-package.ts";

/** The image and the dev container, for a folder that holds the packed grader at `packed`. */
export function containerFiles(packed: string): (PackedFile & { purpose: string })[] {
  const own = (name: string): string => readFileSync(packageFile(name), "utf8");
  const devContainer = ".devcontainer/devcontainer.json";
  return [
    // ADD unpacks the archive, whose one folder is package/.
    ["Dockerfile", "an image that can grade", own("Dockerfile").replace(/^COPY .*/m, `ADD ${packed} /opt/`)],
    [".dockerignore", "keeps all else out of that image", `*\n!${packed}\n`],
    [devContainer, "opens that image in Codespaces or VS Code", own(devContainer)],
  ].map(([name = "", purpose = "", text = ""]) => ({ name, purpose, bytes: Buffer.from(text) }));
}
