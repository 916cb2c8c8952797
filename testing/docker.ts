// Stands in for `docker build` and `docker run`, with debootstrap and bubblewrap. It needs root.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { execaSync } from "execa";

const store = process.env.IMAGES ?? "";
const many = { type: "string", multiple: true, default: [] as string[] } as const;
const [one, flag] = [{ type: "string" }, { type: "boolean" }] as const;
const [verb, ...words] = process.argv.slice(2);
// What follows the image's name is the command.
const end = words.includes("grade") ? words.indexOf("grade") : words.length;
const { values, positionals } = parseArgs({
  args: words.slice(0, end),
  allowPositionals: true,
  options: {
    tag: one,
    network: one,
    user: one,
    workdir: one,
    rm: flag,
    init: flag,
    volume: many,
    env: many,
    "security-opt": many,
  },
});

const call = (program: string, ...args: string[]) => execaSync(program, args, { stdout: 2, stderr: 2 });
// Like Docker, bubblewrap covers parts of a /proc that it mounts, and no sandbox can then start inside.
const systemOf = (root: string, hasWholeProc = false) => [
  "--bind",
  root,
  "/",
  "--dev",
  "/dev",
  ...(hasWholeProc ? ["--bind", "/proc", "/proc"] : ["--unshare-pid", "--proc", "/proc"]),
  "--tmpfs",
  "/tmp",
  "--chmod",
  "1777",
  "/tmp",
];
const PATH = ["--setenv", "PATH", "/usr/local/bin:/usr/sbin:/usr/bin", "--setenv", "HOME", "/root"];

if (verb === "build") build(positionals[0] ?? "", join(store, values.tag ?? ""));
else run(join(store, positionals[0] ?? ""));

function build(context: string, root: string): void {
  const steps =
    readFileSync(join(context, "Dockerfile"), "utf8")
      .replaceAll("\\\n", "")
      .match(/^[A-Z]+ .*/gm) ?? [];
  const firstCopy = steps.findIndex((step) => /^(COPY|ADD) /.test(step));
  // The steps that do not depend on the context are kept, as an engine keeps its layers.
  const base = join(
    store,
    createHash("sha256").update(steps.slice(0, firstCopy).join()).digest("hex").slice(0, 12),
  );
  for (const folder of [root, `${base}.part`]) rmSync(folder, { recursive: true, force: true });
  if (!existsSync(base)) {
    for (const step of steps.slice(0, firstCopy)) take(step, context, `${base}.part`);
    renameSync(`${base}.part`, base);
  }
  call("cp", "-al", base, root);
  for (const step of steps.slice(firstCopy)) take(step, context, root);
}

function take(step: string, context: string, root: string): void {
  const [instruction, from = "", to = ""] = step.split(" ");
  if (instruction === "FROM")
    call("debootstrap", "--variant=minbase", from.replace(/^debian:|-slim$/g, ""), root);
  else if (instruction === "ADD") call("tar", "-xzf", join(context, from), "-C", join(root, to));
  else if (instruction === "COPY") {
    mkdirSync(join(root, to));
    const copy = 'tar -c --exclude-from="$1/.dockerignore" -C "$1" . | tar -x -C "$2"';
    call("sh", "-c", copy, "sh", join(context, from), join(root, to));
  } else if (instruction === "RUN") {
    // The package managers reach their registries as this machine's do.
    const settings = ["/etc/resolv.conf", "/etc/hosts"].flatMap((file) => ["--ro-bind", file, file]);
    // npx exports this path, which would name another file inside.
    settings.push("--unsetenv", "npm_config_cafile");
    const authority = process.env.NODE_EXTRA_CA_CERTS;
    if (authority)
      settings.push("--ro-bind", authority, "/tmp/ca", "--setenv", "NODE_EXTRA_CA_CERTS", "/tmp/ca");
    call("bwrap", ...systemOf(root), ...settings, ...PATH, "sh", "-c", step.slice(4));
  } else if (instruction !== "ENV") throw new Error(`No stand-in for ${step}`);
}

function run(root: string): void {
  const volumes = values.volume.map((volume) => volume.split(":"));
  // Docker makes the folders above a mount open to all.
  for (const [, to = ""] of volumes) mkdirSync(join(root, to, ".."), { recursive: true });
  mkdirSync(join(root, values.workdir ?? "/"), { recursive: true });
  const [uid = "0", gid = "0"] = values.user?.split(":") ?? [];
  process.exitCode = execaSync(
    "bwrap",
    [
      ...["--die-with-parent", ...(values.network === "none" ? ["--unshare-net"] : [])],
      ...systemOf(root, values["security-opt"].includes("systempaths=unconfined")),
      ...volumes.flatMap(([from = "", to = "", mode]) => [mode === "ro" ? "--ro-bind" : "--bind", from, to]),
      ...["--clearenv", ...PATH, ...values.env.flatMap((each) => ["--setenv", ...each.split("=")])],
      ...["--chdir", values.workdir ?? "/", "setpriv", "--reuid", uid, "--regid", gid, "--clear-groups"],
      ...words.slice(end),
    ],
    { stdio: "inherit", reject: false },
  ).exitCode;
}
