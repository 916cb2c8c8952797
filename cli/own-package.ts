import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { HostError } from "#grader/model/errors";
import { packageFile } from "#grader/package-files";

export interface PackedFile {
  name: string;
  bytes: Buffer;
}

/** This very grader, for a service that has no other way to get it. npm installs its dependencies there. */
export function ownPackage(): PackedFile[] {
  const manifest = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const names = globSync([...manifest.files, "LICENSE"], { cwd: packageFile() }).sort();
  if (!names.includes(manifest.bin.grade)) {
    throw new HostError(`This copy of the grader is not built. Run "npm run build" in ${packageFile()}.`);
  }
  const built = { ...manifest, scripts: undefined, devDependencies: undefined };
  return [
    { name: "package.json", bytes: Buffer.from(`${JSON.stringify(built, null, 2)}\n`) },
    ...names.map((name) => ({ name, bytes: readFileSync(packageFile(name)) })),
  ];
}
