import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import type { Submission } from "#grader/model/submission";
import { type Files, folderWith, inFolder, renamed, tarGzOf, zipOf } from "#testing/downloads";
import { PROGRAM, takeIn, textsOf } from "#testing/intake";
import { LIMITS } from "./limits.ts";

const CENTRAL_HEADER = "PK\x01\x02";

function takeInArchive(bytes: Buffer): Promise<Submission> {
  return takeIn(join(folderWith({ "work.zip": bytes }), "work.zip"));
}

function many(count: number, name: (index: number) => string, contents = ""): Files {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [name(index), contents]));
}

/** Changes a field of the first entry in the zip's index. */
function patched(zip: Buffer, offset: number, value: number): Buffer {
  zip.writeUInt32LE(value, zip.indexOf(CENTRAL_HEADER) + offset);
  return zip;
}

async function nested(depth: number): Promise<Buffer> {
  return zipOf(depth === 1 ? PROGRAM : { "inner.zip": await nested(depth - 1) });
}

describe("an honest student is graded", () => {
  test("beside huge clutter", async () => {
    const folder = folderWith({
      ...PROGRAM,
      "proj5.exe": "",
      ".vs/a.ipch": "",
      "Debug/a.obj": "",
      "Debug/b.obj": "",
      "catch.hpp": "",
    });
    for (const name of ["proj5.exe", ".vs/a.ipch", "catch.hpp"]) truncateSync(join(folder, name), 2 ** 31);
    const submission = await takeIn(folder);
    expect(textsOf(submission)).toEqual(PROGRAM);
    expect(submission.ignored.map(({ path }) => path)).toEqual([".vs/", "Debug/", "catch.hpp", "proj5.exe"]);
  });

  test("with more files in .git than the limit", async () => {
    const files = { ...PROGRAM, ...many(LIMITS.files + 1, (index) => `.git/objects/${index}`) };
    expect(textsOf(await takeInArchive(await tarGzOf(files)))).toEqual(PROGRAM);
  });

  test("with exactly as many files as the limit, in a folder in an archive", async () => {
    const files = inFolder("work", { ...PROGRAM, ...many(LIMITS.files - 3, String) });
    expect(textsOf(await takeIn(folderWith({ "work.tgz": await tarGzOf(files) })))).toEqual(PROGRAM);
  });

  test("from files in UTF-16, of which one is found by its contents", async () => {
    const files = { "grid.h": PROGRAM["maze.h"], "run.cpp": "int main() { Maze maze; }\n" };
    const saved = Object.entries(files).map(([name, text]) => [
      name,
      Buffer.from(`\ufeff${text}`, "utf16le"),
    ]);
    expect(textsOf(await takeIn(folderWith(Object.fromEntries(saved))))).toEqual(files);
  });

  test("with a source of the largest size", async () => {
    const files = { ...PROGRAM, "maze.cpp": " ".repeat(LIMITS.fileBytes) };
    expect(textsOf(await takeInArchive(await zipOf(files)))).toEqual(files);
  });

  test("in archives nested to the limit", async () => {
    expect(textsOf(await takeInArchive(await nested(LIMITS.archiveDepth)))).toEqual(PROGRAM);
  });

  test("beside a damaged spare archive", async () => {
    expect(textsOf(await takeIn(folderWith({ ...PROGRAM, "work.zip": "PK" })))).toEqual(PROGRAM);
  });

  test("in a folder whose name is not UTF-8", async () => {
    const folder = folderWith(inFolder("x", PROGRAM));
    execFileSync("sh", ["-c", "mv x \"$(printf '\\351')\""], { cwd: folder });
    expect(textsOf(await takeIn(folder))).toEqual(PROGRAM);
  });

  test("from a plain tar that starts with ./", async () => {
    const tar = execFileSync("tar", ["-c", "."], { cwd: folderWith(PROGRAM) });
    expect((await takeInArchive(tar)).sources.map(({ path }) => path)).toEqual(Object.keys(PROGRAM));
  });

  test("from a zip with Windows separators", async () => {
    const zip = (await zipOf(inFolder("work", PROGRAM))).toString("latin1").replaceAll("work/", "work\\");
    expect(textsOf(await takeInArchive(Buffer.from(zip, "latin1")))).toEqual(PROGRAM);
  });

  test("with a short list of ignored files that still has the makefile", async () => {
    const { ignored } = await takeIn(
      folderWith({ ...PROGRAM, ...many(300, (index) => `${index}.txt`), makefile: "" }),
    );
    expect(ignored.slice(-2).map(({ name }) => name)).toEqual(["makefile", "100 more files"]);
  });
});

test.each<[string, () => Promise<Buffer>, RegExp]>([
  [
    "a large source",
    () => zipOf({ ...PROGRAM, "maze.cpp": " ".repeat(LIMITS.fileBytes + 1) }),
    /maze.cpp: .*512 KB/,
  ],
  [
    "a large source beside its backup",
    () => zipOf({ ...inFolder("old", PROGRAM), "maze.cpp": " ".repeat(2 ** 20) }),
    /512 KB/,
  ],
  [
    "too much source",
    () => zipOf(many(33, (index) => `${index}.h`, " ".repeat(LIMITS.fileBytes))),
    /16 MB of C\+\+/,
  ],
  ["too many sources", () => tarGzOf(many(1001, (index) => `${index}.h`)), /1,000 C\+\+ files/],
  ["too many files", () => tarGzOf(many(10_001, String)), /10,000 files/],
  ["too many archives", () => zipOf(many(51, (index) => `${index}.zip`)), /50 archives/],
  ["deep archives", () => nested(LIMITS.archiveDepth + 1), /3 archives inside/],
  ["deep folders", () => zipOf(inFolder(`${"a/".repeat(200)}b`, PROGRAM)), /32 folders inside/],
  ["a long path", () => zipOf(inFolder("a".repeat(2000), PROGRAM)), /for a path/],
  ["a bomb in a zip", async () => patched(await zipOf({ "bomb.zip": "" }), 24, 2 ** 31), /512 MB unpacked/],
])("%s is refused as too large", async (_, archive, message) => {
  const { problem, sources } = await takeInArchive(await archive());
  expect(problem).toEqual({ kind: "too-large", message: expect.stringMatching(message) });
  expect(sources).toEqual([]);
});

test("a tar is refused on the size in a header, before its data", async () => {
  const folder = folderWith({ bomb: "" });
  truncateSync(join(folder, "bomb"), 2 ** 31);
  const start = execFileSync("sh", ["-c", "tar -c bomb | head -c 4096"], { cwd: folder });
  expect((await takeInArchive(gzipSync(start))).problem?.message).toMatch(/512 MB unpacked/);
});

test.each<[string, () => Promise<Buffer>, RegExp]>([
  ["an empty file", async () => Buffer.alloc(0), /not a zip/],
  [
    "a member larger than the index says",
    async () => patched(await zipOf({ ...PROGRAM, "maze.cpp": " ".repeat(1e6) }), 24, 900),
    /damaged/,
  ],
  ["a wrong checksum", async () => patched(await zipOf(PROGRAM), 16, 0), /checksum/],
  ["a password", async () => patched(await zipOf(PROGRAM), 8, 0x00080001), /password/],
  ["Deflate64", async () => patched(await zipOf(PROGRAM), 8, 0x00090000), /with Deflate64.*Unpack the zip/],
  ["a cut tar.gz", async () => (await tarGzOf(PROGRAM)).subarray(0, 120), /damaged/],
  ["a gzip that holds no tar", async () => gzipSync("text ".repeat(500)), /damaged/],
])("%s is unreadable", async (_, archive, message) => {
  expect((await takeInArchive(await archive())).problem).toEqual({
    kind: "unreadable",
    message: expect.stringMatching(message),
  });
});

describe("nothing outside a submission is touched", () => {
  function withLinks(): string {
    const outside = folderWith({ "maze.cpp": "// secret" });
    const folder = folderWith({ "maze.h": PROGRAM["maze.h"], "proj5.cpp": PROGRAM["proj5.cpp"] });
    symlinkSync(join(outside, "maze.cpp"), join(folder, "maze.cpp"));
    symlinkSync(outside, join(folder, "src"));
    return folder;
  }

  test.each(["folder", "tar"])("links in a %s are not followed", async (form) => {
    const folder = withLinks();
    const submission = await (form === "tar"
      ? takeInArchive(execFileSync("tar", ["-c", "."], { cwd: folder }))
      : takeIn(folder));
    expect(JSON.stringify(submission)).not.toContain("secret");
    expect(submission.problem?.message).toBe(
      "maze.cpp: It is a link to a file or folder, whose contents were not handed in.",
    );
  });

  test("a FIFO is not opened", async () => {
    const folder = folderWith(PROGRAM);
    execFileSync("mkfifo", [join(folder, "pipe.cpp")]);
    const submission = await takeIn(folder);
    expect(textsOf(submission)).toEqual(PROGRAM);
    expect(submission.ignored).toEqual([
      { name: "pipe.cpp", path: "pipe.cpp", reason: "It is not a regular file." },
    ]);
  });

  test("paths that climb out of an archive stay inside it", async () => {
    const folder = folderWith({ "student/README": "" });
    writeFileSync(join(folder, "student/work.tgz"), await tarGzOf(renamed(PROGRAM, (name) => `../${name}`)));
    const { sources } = await takeIn(join(folder, "student"));
    expect(sources.map(({ path }) => path)).toEqual(Object.keys(inFolder("work.tgz", PROGRAM)));
    expect(readdirSync(folder)).toEqual(["student"]);
  });
});
