import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { folderWith, zipOf } from "#testing/downloads";
import { ROOT } from "#testing/files";
import { PROGRAM, takeIn, textsOf } from "#testing/intake";

const archive = (name: string) => readFileSync(join(ROOT, "fixtures/archives", name));
const takeInArchive = (bytes: Buffer) => takeIn(folderWith({ "work.rar": bytes }));

/** A RAR 5 without compression, since no free program writes one. Every number in it must be under 128. */
function rarOf(files: Record<string, string>) {
  const block = (...fields: number[]) => {
    const header = Buffer.from([fields.length, ...fields]);
    return Buffer.concat([Buffer.from(Uint32Array.of(crc32(header)).buffer), header]);
  };
  const members = Object.entries(files).flatMap(([name, text]) => [
    block(2, 2, text.length, 0, text.length, 32, 0, 0, name.length, ...Buffer.from(name)),
    Buffer.from(text),
  ]);
  return Buffer.concat([Buffer.from("Rar!\x1a\x07\x01\0"), block(1, 0, 0), ...members, block(5, 0, 0)]);
}

test.each([
  ["7z", async () => archive("program.7z")],
  ["tar.xz", async () => archive("program.tar.xz")],
  ["RAR", async () => rarOf(PROGRAM)],
  ["7z inside a zip", () => zipOf({ "inner.7z": archive("program.7z") })],
])("a %s opens like a zip", async (_, bytes) => {
  expect(textsOf(await takeInArchive(await bytes()))).toEqual(PROGRAM);
});

test.each([
  ["a password", archive("password.7z"), /protected by a password/],
  ["a password on its names", archive("password-on-names.7z"), /protected by a password/],
  ["too much in it", archive("513-mb-of-zeros.7z"), /512 MB unpacked/],
  ["its end cut off, as a 7z", archive("program.7z").subarray(0, 100), /damaged/],
  ["its end cut off, as a RAR", rarOf(PROGRAM).subarray(0, -20), /damaged/],
  ["its end cut off, as a tar.xz", archive("program.tar.xz").subarray(0, 100), /damaged/],
])("an archive with %s waits, and says why", async (_, bytes, message) => {
  expect((await takeInArchive(bytes)).problem?.message).toMatch(message);
});
