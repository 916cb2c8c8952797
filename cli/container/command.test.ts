import { chmodSync, statSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { expect, test } from "vitest";
import { grade } from "#testing/cli";
import { fixture, ROOT, writeFiles } from "#testing/files";
import { folderWith } from "#testing/folders";
import { containerCommand, FOR_BUBBLEWRAP } from "./command.ts";
import { containerFiles } from "./files.ts";
import { shellOf } from "./shell.ts";

const ON_MACOS = "--import=data:text/javascript,Object.defineProperty(process,'platform',{value:'darwin'})";
const tools = folderWith({ docker: '#!/bin/sh\n[ "$1" = build ] || printf "%s\\n" "$@"\n' });
chmodSync(join(tools, "docker"), 0o755);

/** The arguments that reach `docker run` when the printed line is pasted into a shell. */
async function pasted(args, cwd, env = { NODE_OPTIONS: ON_MACOS, PATH: tools }) {
  const { exitCode, stderr } = await grade(args, { cwd, env });
  expect([exitCode, stderr]).toEqual([3, expect.stringContaining("With Docker")]);
  const { stdout } = await execa("sh", ["-c", stderr.split("\n").at(-1)], {
    cwd,
    env: { PATH: `${tools}:${process.env.PATH}` },
  });
  const words = stdout.split("\n");
  const after = (option) => words.filter((_, index) => words[index - 1] === option);
  return { after, command: words.slice(words.indexOf("grade")) };
}

test("on macOS, a class is graded with no network, and with only what it needs mounted", async () => {
  const cwd = folderWith({
    "rubric.yaml": "assignment: findexit\n",
    "mazes/a.txt": "1 2\nOE\n",
    "gradebook.csv": "",
  });
  const name = "Lab 5's $(work)";
  writeFiles(join(cwd, name, "lee"), fixture("findexit/model"));
  const { after, command } = await pasted([name, `--out=${cwd}/out`], cwd);
  expect(after("--network")).toEqual(["none"]);
  expect(after("--volume")[0]).toBe("maze-grader-cache:/root/.cache");
  expect(after("--volume").slice(1)).toEqual(
    [
      [name, ":ro"],
      ["mazes", ":ro"],
      ["out", ""],
      ["rubric.yaml", ":ro"],
    ].map(([path, mode]) => `${cwd}/${path}:/host${cwd}/${path}${mode}`),
  );
  expect(after("--workdir")).toEqual([`/host${cwd}`]);
  expect(command).toEqual(["grade", name, `--out=/host${cwd}/out`]);
  expect(statSync(join(cwd, "out")).mode & 0o777).toBe(0o700);
});

test("on Linux without a compiler, it runs as the user, and mounts a folder with a colon", async () => {
  const cwd = folderWith();
  writeFiles(join(cwd, "12:5"), fixture("findexit/model"));
  const { after } = await pasted(["check", "12:5"], cwd, { PATH: tools });
  expect(after("--user")).toEqual([`${process.getuid()}:${process.getgid()}`]);
  expect(after("--mount")).toEqual([`type=bind,"source=${cwd}/12:5","target=/host${cwd}/12:5",readonly`]);
  expect(after("--volume")).toEqual([]);
});

test("inside the container, it offers no other", async () => {
  const env = { PATH: tools, MAZE_GRADER_CONTAINER: "1" };
  const { exitCode, stderr } = await grade(["check", join(ROOT, "fixtures/findexit/model")], { env });
  expect([exitCode, stderr.includes("docker")]).toEqual([3, false]);
});

test.each([
  [
    {},
    /^\$null = New-Item .* 'C:\\O''Neil\\graded'; if \(\$\?\) \{ docker build .* 'C:\\O''Neil\\Lab 5:\/host\/C\/O''Neil\/Lab 5:ro' .* grade '\.\/Lab 5\/' \} \}$/,
  ],
  [{ MSYSTEM: "MINGW64" }, /^mkdir -p .* && MSYS_NO_PATHCONV=1 docker run .* grade '\.\/Lab 5\/'$/],
])("on Windows with %o, paths are translated and quoted", (env, line) => {
  const typed = [".\\Lab 5\\"];
  const paths = { typed, read: ["C:\\O'Neil\\Lab 5"], written: ["C:\\O'Neil\\graded"] };
  const laptop = {
    engine: "docker",
    shell: shellOf("win32", env),
    isWindows: true,
    cwd: "C:\\O'Neil",
    grader: "C:\\grader",
    timeZone: "UTC",
    exists: () => false,
  };
  expect(containerCommand(typed, paths, laptop)).toMatch(line);
});

test("a course's image holds only the packed grader, and its dev container lets bubblewrap work", () => {
  const [dockerfile, ignored, devContainer] = containerFiles("a.tgz").map(({ bytes }) => String(bytes));
  expect(dockerfile.match(/^(ADD|COPY) .*/gm)).toEqual(["ADD a.tgz /opt/"]);
  expect(ignored).toBe("*\n!a.tgz\n");
  expect(JSON.parse(devContainer).securityOpt).toEqual(FOR_BUBBLEWRAP);
});
