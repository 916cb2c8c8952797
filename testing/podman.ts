import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";

/** These let Podman run inside another container, and reach the package archives as this machine does. */
const ENGINE = `[containers]
default_ulimits = ["nofile=1024:1024", "nproc=1024:1024"]
netns = "host"
[engine]
runtime = "runc"
cgroup_manager = "cgroupfs"
events_logger = "none"
`;

/**
 * The environment for a Podman that keeps all it makes in `folder`. Its Debian image comes from debootstrap, so no
 * image registry is asked.
 */
export async function podmanIn(folder: string): Promise<Record<string, string>> {
  const at = (name: string): string => join(folder, name);
  const env = { CONTAINERS_CONF: at("containers.conf"), CONTAINERS_STORAGE_CONF: at("storage.conf") };
  writeFileSync(env.CONTAINERS_CONF, ENGINE);
  writeFileSync(
    env.CONTAINERS_STORAGE_CONF,
    `[storage]\ndriver = "overlay"\ngraphroot = "${at("images")}"\nrunroot = "${at("run")}"\n` +
      '[storage.options.overlay]\nskip_mount_home = "true"\n',
  );
  await execa("debootstrap", ["--variant=minbase", "trixie", at("base")]);
  const authority = process.env.NODE_EXTRA_CA_CERTS ?? "";
  if (existsSync(authority)) cpSync(authority, at("base/usr/local/share/ca-certificates/local.crt"));
  await execa("tar", ["-cf", at("base.tar"), "-C", at("base"), "."]);
  await execa("podman", ["import", at("base.tar"), "docker.io/library/debian:trixie-slim"], { env });
  return env;
}
