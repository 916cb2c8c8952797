import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { InputError } from "#grader/model/errors";
import { downloadOf, type Files, FORMATS, folderWith, inFolder, tarGzOf, zipOf } from "#testing/downloads";
import { PROGRAM, takeInClass, textsOf } from "#testing/intake";
import { openDownload } from "./download.ts";

const OTHER = { ...PROGRAM, "maze.cpp": "// another\n" };
const CLASS = { first: { ...PROGRAM, makefile: "all:" }, élève: OTHER };

async function idsIn(files: Files): Promise<string[]> {
  return (await takeInClass(folderWith(files))).submissions.map(({ student }) => student.id);
}

describe.each(FORMATS)("%s", (format) => {
  test.each(["folder", "zip", "zip of a folder", "tar.gz"])("gives the same files as a %s", async (form) => {
    const files = await downloadOf(format, CLASS);
    const wrapped = { ...inFolder("download", files), "__MACOSX/._download": "" };
    const packed = await (form === "tar.gz" ? tarGzOf(files) : zipOf(form === "zip" ? files : wrapped));
    const path = form === "folder" ? folderWith(files) : join(folderWith({ "all.zip": packed }), "all.zip");
    const { submissions, notes } = await takeInClass(path);
    expect(submissions.map(({ student }) => student.id)).toEqual([
      expect.stringMatching(/^first/),
      expect.stringMatching(/^élève/),
    ]);
    expect(submissions.map(textsOf)).toEqual([PROGRAM, OTHER]);
    expect(submissions[0]?.ignored.map(({ name }) => name)).toContain("makefile");
    expect(notes).toEqual([]);
  });
});

test("a site's zip is not a student, alone or beside what was unpacked from it", async () => {
  const files = await downloadOf("Canvas", CLASS);
  const zip = { "submissions.zip": await zipOf(files) };
  expect(await idsIn({ ...files, ...zip })).toEqual(["first_1001", "élève_1002"]);
  await expect(idsIn(zip)).rejects.toThrow('If "submissions.zip" is the download, give that file.');
});

describe("a class of plain folders", () => {
  test.each<[string, Files, string[]]>([
    ["a class of one", inFolder("only", PROGRAM), ["only"]],
    ["a class of one with nested folders", inFolder("only/project/src", PROGRAM), ["only"]],
    [
      "a class of one with a backup",
      { ...inFolder("only/work", PROGRAM), ...inFolder("only/old", OTHER) },
      ["only"],
    ],
    [
      "a class of one with two versions",
      { ...inFolder("only/a", PROGRAM), ...inFolder("only/b", OTHER) },
      ["only"],
    ],
    [
      "a course repo",
      { ...inFolder("submissions/a", PROGRAM), ...inFolder("submissions/b", OTHER), "README.md": "" },
      ["a", "b"],
    ],
    ["a folder without sources", { ...inFolder("a", PROGRAM), "b/essay.pdf": "" }, ["a", "b"]],
    ["a folder and an archive of one name", { ...inFolder("a", PROGRAM), "a.zip": "" }, ["a", "a.zip"]],
    [
      "names with numbers in them",
      { ...inFolder("a_24_12_x", PROGRAM), "b_24_12_x/maze.h": "" },
      ["a_24_12_x", "b_24_12_x"],
    ],
  ])("keeps every student of %s", async (_, files, ids) => {
    expect(await idsIn(files)).toEqual(ids);
  });

  test("notes stray files, the instructor's own source among them", async () => {
    const files = {
      ...(await downloadOf("folders", CLASS)),
      "model.cpp": "",
      "notes_24_12_5.txt": "",
      ".DS_Store": "",
    };
    const { submissions, notes } = await takeInClass(folderWith(files));
    expect(submissions).toHaveLength(2);
    expect(notes).toEqual(["Not part of any submission: model.cpp, notes_24_12_5.txt."]);
  });

  test("leaves out the output folder, and the folders that only lead to it", async () => {
    const folder = folderWith({ ...inFolder("a", PROGRAM), "runs/graded/index.html": "" });
    const { submissions } = await takeInClass(folder, { exclude: [join(folder, "runs/graded")] });
    expect(submissions.map(({ student }) => student.id)).toEqual(["a"]);
  });

  test("follows the instructor's link to a student's folder", async () => {
    const folder = folderWith();
    symlinkSync(folderWith(PROGRAM), join(folder, "linked"));
    expect((await takeInClass(folder)).submissions.map(textsOf)).toEqual([PROGRAM]);
  });

  test("gives a damaged or unsupported archive a row that says so", async () => {
    const files = {
      "cut.zip": (await zipOf(PROGRAM)).subarray(0, 90),
      "rar.rar": "Rar!",
      "whole.zip": await zipOf(PROGRAM),
    };
    const { submissions } = await takeInClass(folderWith(files));
    expect(submissions.map(({ problem }) => problem?.message)).toEqual([
      expect.stringMatching(/^cut.zip: It is damaged/),
      expect.stringMatching(/^rar.rar: It is not a zip, 7z, RAR or tar/),
      undefined,
    ]);
  });
});

test.each<[string, Files, string, RegExp]>([
  ["a missing path", {}, "gone", /does not exist/],
  ["an empty folder", {}, "", /holds no submissions/],
  ["a damaged zip", { "all.zip": "PK broken" }, "all.zip", /damaged.*Download it again/],
  ["a file of another kind", { "grades.csv": "a,b" }, "grades.csv", /not a zip/],
  ["one source file", PROGRAM, "maze.cpp", /grade check/],
  ["one submission", { ...PROGRAM, "mazes/one.txt": "", "old/maze.cpp": "" }, "", /grade check/],
  ["one submission in src and include", { "src/maze.cpp": "", "include/maze.h": "" }, "", /grade check/],
  ["damaged Gradescope metadata", { "submission_metadata.yml": "[: {" }, "", /Export the submissions/],
])("refuses %s in one line", async (_, files, name, message) => {
  const error = await openDownload(join(folderWith(files), name)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain("\n");
});
