import { readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { HostError } from "#grader/model/errors";
import { packageFile } from "#grader/package-files";

export interface PackedFile {
  name: string;
  bytes: Buffer;
}

/** These load WebAssembly from their own folders. None has a dependency, and package.json pins each. */
export const UNBUNDLED = ["@vscode/tree-sitter-wasm", "libarchive-wasm", "web-tree-sitter"];

const LIBRARY = ["dist/index.*", "dist/{grader,library,reference,workflows}/**"];

/** This very command, for a service that has no other way to get it. npm installs only pinned packages there. */
export function ownPackage(): PackedFile[] {
  const manifest = JSON.parse(readFileSync(packageFile("package.json"), "utf8"));
  const { name, version, license, type, engines, bin, files } = manifest;
  const names = globSync([...files, "LICENSE"], { cwd: packageFile(), ignore: LIBRARY }).sort();
  if (!names.includes(bin.grade)) {
    throw new HostError(`This copy of the grader is not built. Run "npm run build" in ${packageFile()}.`);
  }
  const dependencies = Object.fromEntries(UNBUNDLED.map((each) => [each, manifest.dependencies[each]]));
  const exports = { "./package.json": "./package.json" };
  const packed = { name, version, license, type, engines, bin, files, exports, dependencies };
  return [
    { name: "package.json", bytes: Buffer.from(`${JSON.stringify(packed, null, 2)}\n`) },
    ...names.map((each) => ({ name: each, bytes: readFileSync(packageFile(each)) })),
  ];
}
