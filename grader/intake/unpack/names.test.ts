import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { folderWith, zipOf } from "#testing/downloads";
import { takeInClass } from "#testing/intake";

/** Each way to hand over a class whose two folders have these bytes for names. */
const PACKINGS = {
  folder: async (names: string[]) => {
    const folder = folderWith();
    for (const name of names) {
      const path = Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, "latin1")]);
      mkdirSync(path);
      writeFileSync(Buffer.concat([path, Buffer.from("/maze.cpp")]), "");
    }
    return folder;
  },
  tar: async (names: string[]) => {
    const path = join(folderWith(), "class.tar");
    execaSync("tar", ["-cf", path, "-C", await PACKINGS.folder(names), "."]);
    return path;
  },
  zip: async (names: string[]) => {
    const marks = names.map((name, at) => "QZ"[at].repeat(name.length));
    let zip = (await zipOf(Object.fromEntries(marks.map((mark) => [`${mark}/maze.cpp`, ""])))).toString(
      "latin1",
    );
    for (const [at, mark] of marks.entries()) zip = zip.replaceAll(`${mark}/`, `${names[at]}/`);
    return join(folderWith({ "class.zip": Buffer.from(zip, "latin1") }), "class.zip");
  },
};

test.each(Object.entries(PACKINGS))("names in a code page keep students apart in a %s", async (_, pack) => {
  const idsOf = async (...names: string[]) =>
    (await takeInClass(await pack(names))).submissions.map(({ student }) => student.id);
  expect(await idsOf("M\x94ller", "M\x81ller")).toEqual(["Möller", "Müller"]);
  expect(await idsOf("M\xc3\xb6ller", "M\xc3\xbcller")).toEqual(["Möller", "Müller"]);
  // In Shift JIS, both start with a character that ends in a backslash.
  expect(await idsOf("\x94\x5c\x93\x63", "\x94\x5c\x8e\x52")).toHaveLength(2);
});
