// Bundles the command with its dependencies. It then starts sooner, and is the same wherever it is installed.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { UNBUNDLED } from "../cli/own-package.ts";

const outdir = "dist/cli";
/** What the CommonJS packages expect to find. */
const COMMONJS = `import { createRequire as requireAt } from "node:module";
const require = requireAt(import.meta.url), __filename = import.meta.url;`;

rmSync(outdir, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { bin: "cli/bin.ts", "redraw-process": "review/redraw-process.ts" },
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  conditions: ["maze-grader-source"],
  external: UNBUNDLED,
  banner: { js: COMMONJS },
  legalComments: "none",
  metafile: true,
});

for (const { entryPoint = "" } of Object.values(metafile.outputs)) {
  if (metafile.inputs[entryPoint]?.format === "cjs")
    throw new Error(
      `import() of ${entryPoint} would lose its named exports. Import it at the top of a file.`,
    );
}

const packages = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
);
const licences = [...new Set(packages)].sort().map((folder) => {
  const read = (name: string): string => readFileSync(join(folder, name), "utf8");
  const { name, version, license } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [`${name} ${version} (${license})`, ...texts.map(read)].join("\n\n");
});
writeFileSync(join(outdir, "LICENSES.txt"), licences.join("\n\n"));
